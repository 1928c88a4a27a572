// bug: Cells are tested for having been seen, but are never marked as seen.
#include <stdio.h>

int maze[5][5], seen[5][5], fromx[5][5], fromy[5][5];
int dx[4] = {1, 0, -1, 0};
int dy[4] = {0, 1, 0, -1};
int qx[100], qy[100];

void show(int x, int y) {
    if (x != 0 || y != 0) show(fromx[x][y], fromy[x][y]);
    printf("(%d, %d)\n", x, y);
}

int main() {
    for (int i = 0; i < 5; i++)
        for (int j = 0; j < 5; j++)
            scanf("%d", &maze[i][j]);
    int head = 0, tail = 1;
    seen[0][0] = 1;
    while (head < tail) {
        for (int d = 0; d < 4; d++) {
            int x = qx[head] + dx[d], y = qy[head] + dy[d];
            if (x < 0 || x > 4 || y < 0 || y > 4) continue;
            if (maze[x][y] == 0 && !seen[x][y]) {
                fromx[x][y] = qx[head];
                fromy[x][y] = qy[head];
                qx[tail] = x;
                qy[tail] = y;
                tail++;
            }
        }
        head++;
    }
    show(4, 4);
    return 0;
}
