// bug: The array is 39 by 39 but is used from index 1, so it overflows when N is 39.
#include <cstdio>
const int MAXN = 39;
int n, mp[MAXN][MAXN];

int main() {
    scanf("%d", &n);
    int r = 1, c = n / 2 + 1;
    for (int num = 1; num <= n * n; ++num) {
        mp[r][c] = num;
        int nr = r - 1, nc = c + 1;
        if (nr < 1) nr = n;
        if (nc > n) nc = 1;
        if (mp[nr][nc] != 0) {
            nr = r + 1;
            nc = c;
        }
        r = nr;
        c = nc;
    }
    for (int i = 1; i <= n; ++i)
        for (int j = 1; j <= n; ++j)
            printf("%d%c", mp[i][j], j == n ? '\n' : ' ');
    return 0;
}
