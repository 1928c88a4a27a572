// verdict: compile-error
// diagnosis: Line 12
#include <stdio.h>
char field[102][103];
int main(void) {
    int n, m;
    scanf("%d %d", &n, &m);
    for (int r = 1; r <= n; r++) scanf("%s", field[r] + 1);
    for (int r = 1; r <= n; r++) {
        for (int c = 1; c <= m; c++) {
            int count = 0
            for (int dr = -1; dr <= 1; dr++)
                for (int dc = -1; dc <= 1; dc++) count += field[r + dr][c + dc] == '*';
            putchar(field[r][c] == '?' ? '0' + count : field[r][c]);
        }
        putchar('\n');
    }
    return 0;
}
