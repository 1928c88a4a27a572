// bug: The shortest length so far starts at 0, so no path ever beats it.
#include <stdio.h>

int maze[5][5], seen[5][5];
int dx[4] = {1, 0, -1, 0};
int dy[4] = {0, 1, 0, -1};
int path[30], paths[10000][30], length[10000], count;

void dfs(int x, int y, int len) {
    if (x < 0 || x > 4 || y < 0 || y > 4) return;
    if (maze[x][y] || seen[x][y]) return;
    path[len] = x * 5 + y;
    if (x == 4 && y == 4) {
        for (int i = 0; i <= len; i++)
            paths[count][i] = path[i];
        length[count] = len;
        count++;
        return;
    }
    seen[x][y] = 1;
    for (int d = 0; d < 4; d++)
        dfs(x + dx[d], y + dy[d], len + 1);
    seen[x][y] = 0;
}

int main() {
    for (int i = 0; i < 5; i++)
        for (int j = 0; j < 5; j++)
            scanf("%d", &maze[i][j]);
    dfs(0, 0, 0);
    int shortest = 0, best = 0;
    for (int k = 0; k < count; k++) {
        if (length[k] < shortest) {
            shortest = length[k];
            best = k;
        }
    }
    for (int i = 0; i <= length[best]; i++)
        printf("(%d, %d)\n", paths[best][i] / 5, paths[best][i] % 5);
    return 0;
}
