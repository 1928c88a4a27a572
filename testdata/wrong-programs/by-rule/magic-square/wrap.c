// bug: Going off the top gives row -1, because % keeps the sign in C.
#include <stdio.h>

int a[45][45];

int main() {
    int n;
    scanf("%d", &n);
    int r = 0, c = n / 2;
    for (int k = 1; k <= n * n; k++) {
        a[r][c] = k;
        int up = (r - 1) % n;
        int right = (c + 1) % n;
        if (a[up][right] == 0) {
            r = up;
            c = right;
        } else {
            r++;
        }
    }
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < n - 1; j++)
            printf("%d ", a[i][j]);
        printf("%d\n", a[i][n - 1]);
    }
    return 0;
}
