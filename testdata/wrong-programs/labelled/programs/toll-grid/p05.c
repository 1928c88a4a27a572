#include <stdio.h>
#include <stdlib.h>

int smaller(int a, int b)
{
    return a < b ? a : b;
}

int main()
{
    int n, m, i, j;
    scanf("%d %d", &n, &m);
    int **t = (int **)malloc(n * sizeof(int *));
    for (i = 0; i < n; i++) {
        t[i] = (int *)malloc(m);
        for (j = 0; j < m; j++)
            scanf("%d", &t[i][j]);
    }
    for (j = 1; j < m; j++)
        t[0][j] += t[0][j - 1];
    for (i = 1; i < n; i++) {
        t[i][0] += t[i - 1][0];
        for (j = 1; j < m; j++)
            t[i][j] += smaller(t[i - 1][j], t[i][j - 1]);
    }
    printf("%d\n", t[n - 1][m - 1]);
    for (i = 0; i < n; i++)
        free(t[i]);
    free(t);
    return 0;
}
