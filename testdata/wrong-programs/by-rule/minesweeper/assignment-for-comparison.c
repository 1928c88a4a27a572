// bug: The test for a mine is written with = instead of ==.
#include <stdio.h>

char g[105][105];

int main() {
    int n, m;
    scanf("%d %d", &n, &m);
    for (int i = 1; i <= n; i++)
        scanf("%s", g[i] + 1);
    for (int i = 1; i <= n; i++) {
        for (int j = 1; j <= m; j++) {
            int count = 0;
            for (int x = i - 1; x <= i + 1; x++)
                for (int y = j - 1; y <= j + 1; y++)
                    if (g[x][y] == '*') count++;
            if (g[i][j] = '*')
                printf("*");
            else
                printf("%d", count);
        }
        printf("\n");
    }
    return 0;
}
