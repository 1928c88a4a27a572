#include <iostream>
using namespace std;
char a[60][60], s[1010];
int b[60][60], n, m, x, y, cnt;
int main() {
    cin >> n >> m;
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= m; j++) {
            cin >> a[i][j];
            if (a[i][j] == 'S') { x = i; y = j; }
        }
    cin >> s;
    b[x][y] = 1;
    for (int i = 0; s[i]; i++) {
        if (s[i] == 'U' && a[x - 1][y] == '.') x--;
        if (s[i] == 'D' && a[x + 1][y] == '.') x++;
        if (s[i] == 'L' && a[x][y - 1] == '.') y--;
        if (s[i] == 'R' && a[x][y + 1] == '.') y++;
        b[x][y] = 1;
    }
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= m; j++) cnt += b[i][j];
    cout << cnt;
    return 0;
}
