#include <cstdio>

int rows, columns, wall[10][10], r[100], c[100];

bool walk(int y, int x, int step) {
    if (y >= rows || x >= columns || wall[y][x]) return false;
    r[step] = y, c[step] = x;
    if (y == rows - 1 && x == columns - 1) {
        for (int at = 0; at <= step; at++) printf("(%d,%d)\n", r[at], c[at]);
        return true;
    }
    return walk(y + 1, x, step + 1) || walk(y, x + 1, step + 1);
}

int main() {
    scanf("%d %d", &rows, &columns);
    for (int y = 0; y < rows; y++)
        for (int x = 0; x < columns; x++) scanf("%d", &wall[y][x]);
    walk(0, 0, 0);
}
