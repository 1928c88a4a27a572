// bug: The stack is popped with top--, which reads the place above its last item.
#include <stdio.h>

int maze[5][5];
int dx[4] = {1, 0, -1, 0};
int dy[4] = {0, 1, 0, -1};
int qx[30], qy[30], pre[30], stack[30];

int main() {
    for (int i = 0; i < 5; i++)
        for (int j = 0; j < 5; j++)
            scanf("%d", &maze[i][j]);
    int head = 0, tail = 1;
    maze[0][0] = 1;
    pre[0] = -1;
    while (qx[head] != 4 || qy[head] != 4) {
        for (int d = 0; d < 4; d++) {
            int x = qx[head] + dx[d], y = qy[head] + dy[d];
            if (x < 0 || x > 4 || y < 0 || y > 4) continue;
            if (maze[x][y] == 0) {
                maze[x][y] = 1;
                qx[tail] = x;
                qy[tail] = y;
                pre[tail] = head;
                tail++;
            }
        }
        head++;
    }
    int top = 0;
    for (int k = head; k != -1; k = pre[k])
        stack[top++] = k;
    while (top) {
        int k = stack[top--];
        printf("(%d, %d)\n", qx[k], qy[k]);
    }
    return 0;
}
