#include <stdio.h>
int main(void) {
    int n;
    for (scanf("%d", &n); n; scanf("%d", &n)) printf("%d\n", n + (n - 1) / 3);
    return 0;
}
