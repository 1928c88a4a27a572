// verdict: accepted
// warning: CRLF
#include <stdio.h>
char a[103][103];
int main(void) {
    int n, m;
    scanf("%d%d", &n, &m);
    for (int r = 1; r <= n; r++) {
        getchar();
        for (int c = 1; c <= m; c++) a[r][c] = getchar();
    }
    for (int r = 1; r <= n; r++, puts(""))
        for (int c = 1; c <= m; c++) {
            int k = 0;
            for (int i = 0; i < 9; i++) k += a[r - 1 + i / 3][c - 1 + i % 3] == '*';
            putchar(a[r][c] == '*' ? '*' : '0' + k);
        }
}
