#include <cstdio>
#include <queue>

int rows, columns, wall[10][10], steps[10][10], from[10][10];
long long paths[10][10];

void print(int r, int c) {
    if (r > 0 || c > 0) print(from[r][c] / 10, from[r][c] % 10);
    printf("(%d,%d)\n", r, c);
}

int main() {
    scanf("%d %d", &rows, &columns);
    for (int r = 0; r < rows; r++)
        for (int c = 0; c < columns; c++) scanf("%d", &wall[r][c]);
    const int down[] = {1, 0, -1, 0}, right[] = {0, 1, 0, -1};
    std::queue<int> queue;
    if (!wall[0][0]) queue.push(0), paths[0][0] = steps[0][0] = 1;
    for (; !queue.empty(); queue.pop()) {
        int r = queue.front() / 10, c = queue.front() % 10;
        for (int way = 0; way < 4; way++) {
            int y = r + down[way], x = c + right[way];
            if (y < 0 || y >= rows || x < 0 || x >= columns || wall[y][x]) continue;
            if (!steps[y][x]) steps[y][x] = steps[r][c] + 1, from[y][x] = 10 * r + c, queue.push(10 * y + x);
            if (steps[y][x] == steps[r][c] + 1) paths[y][x] += paths[r][c];
        }
    }
    if (paths[rows - 1][columns - 1] == 1) print(rows - 1, columns - 1);
    else puts("not one path");
}
