#include <stdio.h>
int main() {
    int n, s;
    scanf("%d", &n);
    while (n != 0) {
        s = n;
        while (n >= 4) {
            n = n / 4;
            s = s + n;
        }
        printf("%d\n", s);
        scanf("%d", &n);
    }
    return 0;
}
