#include <stdio.h>
int main(void) {
    int n, m;
    scanf("%d%d", &n, &m);
    printf("%d %d\n", 3 * n - m, m - 2 * n);
    return 0;
}
