#include <stdio.h>
char g[105][105];
int main() {
    int n, m;
    scanf("%d%d", &n, &m);
    for (int i = 1; i <= n; i++) {
        for (int j = 1; j <= m; j++) {
            scanf("%c", &g[i][j]);
        }
    }
    for (int i = 1; i <= n; i++) {
        for (int j = 1; j <= m; j++) {
            if (g[i][j] == '*') {
                putchar('*');
                continue;
            }
            int num = 0;
            for (int p = -1; p <= 1; p++)
                for (int q = -1; q <= 1; q++)
                    if (g[i + p][j + q] == '*')
                        num++;
            printf("%d", num);
        }
        putchar('\n');
    }
    return 0;
}
