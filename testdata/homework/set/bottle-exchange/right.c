#include <stdio.h>
int main() {
    int n;
    while (scanf("%d", &n) == 1 && n != 0) {
        int total = n;
        while (n >= 4) {
            total += n / 4;
            n = n / 4 + n % 4;
        }
        printf("%d\n", total);
    }
    return 0;
}
