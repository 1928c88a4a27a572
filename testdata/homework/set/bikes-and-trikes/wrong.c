#include <stdio.h>
int main() {
    int n, m, i, j;
    scanf("%d%d", &n, &m);
    for (i = 1; i <= n; i++) {
        j = n - i;
        if (i * 2 + j * 3 == m) printf("%d %d\n", i, j);
    }
    return 0;
}
