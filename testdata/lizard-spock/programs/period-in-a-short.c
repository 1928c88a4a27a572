// verdict: wrong-answer
// diagnosis: none
#include <stdio.h>
int a[205], b[205], win[5][5] = {{0,0,1,1,0},{1,0,0,1,0},{0,1,0,0,1},{0,0,1,0,1},{1,1,0,0,0}};
int gcd(int x, int y) { return y ? gcd(y, x % y) : x; }
int main(void) {
    int n, na, nb, x = 0, y = 0;
    scanf("%d%d%d", &n, &na, &nb);
    for (int i = 0; i < na; i++) scanf("%d", &a[i]);
    for (int i = 0; i < nb; i++) scanf("%d", &b[i]);
    short period = na / gcd(na, nb) * nb;
    for (int i = 0; i < n && i < period; i++) {
        int times = n / period + (i < n % period);
        x += times * win[a[i % na]][b[i % nb]];
        y += times * win[b[i % nb]][a[i % na]];
    }
    printf("%d %d\n", x, y);
    return 0;
}
