// verdict: wrong-answer
// diagnosis: run from 0
#include <cstdio>
int main() {
    if (fopen("local.in", "r")) freopen("local.in", "r", stdin);
    int n;
    scanf("%d", &n);
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++) printf("%d%c", n * ((r + c + 1 + n / 2) % n) + (r + 2 * c + 1) % n, c == n - 1 ? '\n' : ' ');
}
