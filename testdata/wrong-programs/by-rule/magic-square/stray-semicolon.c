// bug: A semicolon after the test for the right edge makes the column go back to 0 every time.
#include <stdio.h>

int a[45][45];

int main() {
    int n;
    scanf("%d", &n);
    int r = 0, c = n / 2;
    for (int k = 1; k <= n * n; k++) {
        a[r][c] = k;
        if (k % n == 0) {
            r++;
        } else {
            r--;
            c++;
            if (r < 0)
                r = n - 1;
            if (c == n);
            {
                c = 0;
            }
        }
    }
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < n - 1; j++)
            printf("%d ", a[i][j]);
        printf("%d\n", a[i][n - 1]);
    }
    return 0;
}
