// bug: The number of columns is read before the number of rows.
#include <stdio.h>

char g[105][105];

int around(int i, int j) {
    int count = 0;
    for (int x = i - 1; x <= i + 1; x++)
        for (int y = j - 1; y <= j + 1; y++)
            if (g[x][y] == '*') count++;
    return count;
}

int main() {
    int rows, cols;
    scanf("%d %d", &cols, &rows);
    for (int i = 1; i <= rows; i++)
        for (int j = 1; j <= cols; j++)
            scanf(" %c", &g[i][j]);
    for (int i = 1; i <= rows; i++) {
        for (int j = 1; j <= cols; j++) {
            if (g[i][j] == '*')
                printf("*");
            else
                printf("%d", around(i, j));
        }
        printf("\n");
    }
    return 0;
}
