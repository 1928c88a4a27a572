// bug: A cell stays marked after the search has left it, so a shorter path cannot use it.
#include <stdio.h>

int maze[5][5], seen[5][5];
int dx[4] = {1, 0, -1, 0};
int dy[4] = {0, 1, 0, -1};
int px[30], py[30], bx[30], by[30];
int best = 100;

void dfs(int x, int y, int len) {
    if (x < 0 || x > 4 || y < 0 || y > 4) return;
    if (maze[x][y] || seen[x][y]) return;
    px[len] = x;
    py[len] = y;
    if (x == 4 && y == 4) {
        if (len < best) {
            best = len;
            for (int i = 0; i <= len; i++) {
                bx[i] = px[i];
                by[i] = py[i];
            }
        }
        return;
    }
    seen[x][y] = 1;
    for (int d = 0; d < 4; d++)
        dfs(x + dx[d], y + dy[d], len + 1);
}

int main() {
    for (int i = 0; i < 5; i++)
        for (int j = 0; j < 5; j++)
            scanf("%d", &maze[i][j]);
    dfs(0, 0, 0);
    for (int i = 0; i <= best; i++)
        printf("(%d, %d)\n", bx[i], by[i]);
    return 0;
}
