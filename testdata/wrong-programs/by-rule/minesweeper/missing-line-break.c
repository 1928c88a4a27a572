// bug: No line break is printed after a row.
#include <stdio.h>

char g[105][105];

int around(int i, int j) {
    int count = 0;
    for (int x = i - 1; x <= i + 1; x++)
        for (int y = j - 1; y <= j + 1; y++)
            if (g[x][y] == '*') count++;
    return count;
}

int main() {
    int n, m;
    scanf("%d %d", &n, &m);
    for (int i = 1; i <= n; i++)
        scanf("%s", g[i] + 1);
    for (int i = 1; i <= n; i++) {
        for (int j = 1; j <= m; j++) {
            if (g[i][j] == '*')
                printf("*");
            else
                printf("%d", around(i, j));
        }
    }
    return 0;
}
