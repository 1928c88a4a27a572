#include <cstdio>
int d[100][100];
int main() {
    int n, m;
    scanf("%d %d", &n, &m);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++) {
            scanf("%d", &d[i][j]);
            if (i && (!j || d[i - 1][j] < d[i][j - 1])) d[i][j] += d[i - 1][j];
            else if (j) d[i][j] += d[i][j - 1];
        }
    printf("%d\n", d[n - 1][m - 1]);
}
