// verdict: runtime-error
// diagnosis: Line 16: An index here is outside
// fix: x >= 0 && field
#include <cstdio>
#include <vector>
int main() {
    int n, m;
    scanf("%d%d", &n, &m);
    std::vector<std::vector<char>> field(n, std::vector<char>(m + 1));
    for (int r = 0; r < n; r++) scanf("%s", field[r].data());
    for (int r = 0; r < n; r++, puts(""))
        for (int c = 0; c < m; c++) {
            int mines = 0;
            for (int y = r - 1; y <= r + 1 && y < n; y++)
                for (int x = c - 1; x <= c + 1 && x < m; x++)
                    if (field[y][x] == '*' && y >= 0 && x >= 0) mines++;
            putchar(field[r][c] == '*' ? '*' : '0' + mines);
        }
}
