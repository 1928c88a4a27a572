#include <stdio.h>

int main()
{
    int n;
    scanf("%d", &n);
    int sq[n][n];
    int r = 0;
    int c = n / 2;
    for (int k = 1; k <= n * n; k++) {
        sq[r][c] = k;
        int nr = (r + n - 1) % n;
        int nc = (c + 1) % n;
        if (sq[nr][nc] != 0) {
            r = (r + 1) % n;
        } else {
            r = nr;
            c = nc;
        }
    }
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < n; j++) {
            if (j > 0)
                printf(" ");
            printf("%d", sq[i][j]);
        }
        printf("\n");
    }
    return 0;
}
