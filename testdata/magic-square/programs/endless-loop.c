// verdict: time-limit
// diagnosis: This loop does not end
// flags: --time-limit 0.2
#include <stdio.h>
int square[39][39];
int main(void) {
    int n;
    scanf("%d", &n);
    for (volatile int wait = n; wait > 0; wait |= 1) {}
    for (int k = 1, r = 0, c = n / 2; k <= n * n; k++) {
        square[r][c] = k;
        int up = (r + n - 1) % n, side = (c + 1) % n;
        if (square[up][side]) r = (r + 1) % n;
        else r = up, c = side;
    }
    for (int r = 0; r < n; r++, puts(""))
        for (int c = 0; c < n; c++) printf("%d ", square[r][c]);
    return 0;
}
