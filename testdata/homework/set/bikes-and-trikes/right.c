#include <stdio.h>
int main() {
    int n, m;
    scanf("%d %d", &n, &m);
    for (int x = 0; x <= n; x++) {
        if (2 * x + 3 * (n - x) == m) {
            printf("%d %d\n", x, n - x);
            break;
        }
    }
    return 0;
}
