// bug: B gets a point whenever A does not win, even for a draw.
#include <stdio.h>

int win[5][5] = {
    {0, 0, 1, 1, 0},
    {1, 0, 0, 1, 0},
    {0, 1, 0, 0, 1},
    {0, 0, 1, 0, 1},
    {1, 1, 0, 0, 0},
};

int main() {
    int n, na, nb, a[205], b[205];
    int sa = 0, sb = 0;
    scanf("%d %d %d", &n, &na, &nb);
    for (int i = 0; i < na; i++)
        scanf("%d", &a[i]);
    for (int i = 0; i < nb; i++)
        scanf("%d", &b[i]);
    for (int i = 0; i < n; i++) {
        int x = a[i % na], y = b[i % nb];
        if (win[x][y])
            sa++;
        else
            sb++;
    }
    printf("%d %d\n", sa, sb);
    return 0;
}
