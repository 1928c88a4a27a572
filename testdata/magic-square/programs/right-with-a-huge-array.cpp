// verdict: accepted
// warning: global arrays take 605 MiB
#include <cstdio>
#include <cstring>
int a[12600][12600];
int main() {
    int n;
    scanf("%d", &n);
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++) a[r][c] = n * ((r + c + 1 + n / 2) % n) + (r + 2 * c + 1) % n + 1;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++) printf("%d%c", a[r][c], c == n - 1 ? '\n' : ' ');
}
