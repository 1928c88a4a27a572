// bug: memset is given the number of cells instead of the number of bytes.
#include <stdio.h>
#include <string.h>

int maze[5][5], from[25], queue[30];
int dx[4] = {1, 0, -1, 0};
int dy[4] = {0, 1, 0, -1};

void show(int cell) {
    if (cell != 0) show(from[cell]);
    printf("(%d, %d)\n", cell / 5, cell % 5);
}

int main() {
    for (int i = 0; i < 5; i++)
        for (int j = 0; j < 5; j++)
            scanf("%d", &maze[i][j]);
    memset(from, -1, 25);
    int head = 0, tail = 1;
    from[0] = 0;
    while (head < tail) {
        int cell = queue[head++];
        for (int d = 0; d < 4; d++) {
            int x = cell / 5 + dx[d], y = cell % 5 + dy[d];
            if (x < 0 || x > 4 || y < 0 || y > 4) continue;
            if (maze[x][y] == 0 && from[x * 5 + y] == -1) {
                from[x * 5 + y] = cell;
                queue[tail++] = x * 5 + y;
            }
        }
    }
    show(24);
    return 0;
}
