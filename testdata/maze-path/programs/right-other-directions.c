// verdict: accepted
// diagnosis: none
#include <stdio.h>
int wall[5][5], from[25], queue[25], head, tail, length;
int dr[4] = {0, 1, 0, -1}, dc[4] = {1, 0, -1, 0};
void show(int cell) {
    if (cell) show(from[cell]);
    printf("(%d, %d)\n", cell / 5, cell % 5);
    length++;
}
int main(void) {
    for (int i = 0; i < 25; i++) scanf("%d", &wall[i / 5][i % 5]);
    wall[0][0] = 1;
    queue[tail++] = 0;
    while (head < tail) {
        int cell = queue[head++];
        for (int d = 0; d < 4; d++) {
            int r = cell / 5 + dr[d], c = cell % 5 + dc[d];
            if (r < 0 || r > 4 || c < 0 || c > 4 || wall[r][c]) continue;
            wall[r][c] = 1;
            from[r * 5 + c] = cell;
            queue[tail++] = r * 5 + c;
        }
    }
    show(24);
    return 0;
}
