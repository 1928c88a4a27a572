#include <stdio.h>

char field[101][101];

int main(void) {
    int rows, columns, number = 0;
    while (scanf("%d %d", &rows, &columns) == 2 && rows > 0) {
        for (int r = 0; r < rows; r++) scanf("%s", field[r]);
        if (number > 0) puts("");
        printf("Field #%d:\n", ++number);
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < columns; c++) {
                int mines = 0;
                for (int y = r - 1; y <= r + 1; y++)
                    for (int x = c - 1; x <= c + 1; x++)
                        if (y >= 0 && y <= rows && x >= 0 && x < columns && field[y][x] == '*') mines++;
                putchar(field[r][c] == '*' ? '*' : '0' + mines);
            }
            puts("");
        }
    }
    return 0;
}
