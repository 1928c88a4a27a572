// bug: The four cases are separate ifs, so one move can set off the next.
#include <stdio.h>

int a[45][45];

int main() {
    int n;
    scanf("%d", &n);
    int r = 0, c = n / 2;
    a[r][c] = 1;
    for (int k = 2; k <= n * n; k++) {
        if (r == 0 && c != n - 1) {
            r = n - 1;
            c++;
        }
        if (r != 0 && c == n - 1) {
            r--;
            c = 0;
        }
        if (r == 0 && c == n - 1) {
            r++;
        }
        if (r != 0 && c != n - 1) {
            if (a[r - 1][c + 1] == 0) {
                r--;
                c++;
            } else {
                r++;
            }
        }
        a[r][c] = k;
    }
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < n - 1; j++)
            printf("%d ", a[i][j]);
        printf("%d\n", a[i][n - 1]);
    }
    return 0;
}
