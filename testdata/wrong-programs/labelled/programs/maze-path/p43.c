#include <stdio.h>
int a[5][5];
int px[30], py[30];
int len;

int go(int x, int y, int step)
{
    if (x < 0 || x >= 5 || y < 0 || y >= 5 || a[x][y] != 0)
        return 0;
    a[x][y] = 2;
    px[step] = x;
    py[step] = y;
    if (x == 4 && y == 4)
    {
        len = step + 1;
        return 1;
    }
    if (go(x + 1, y, step + 1)) return 1;
    if (go(x, y + 1, step + 1)) return 1;
    if (go(x - 1, y, step + 1)) return 1;
    if (go(x, y - 1, step + 1)) return 1;
    return 0;
}

int main()
{
    int i, j;
    for (i = 0; i < 5; i++)
        for (j = 0; j < 5; j++)
            scanf("%d", &a[i][j]);
    go(0, 0, 0);
    for (i = 0; i < len; i++)
        printf("(%d, %d)\n", px[i], py[i]);
    return 0;
}
