// bug: The table leaves out that lizard beats Spock.
#include <stdio.h>

int win[5][5] = {
    {0, 0, 1, 1, 0},
    {1, 0, 0, 1, 0},
    {0, 1, 0, 0, 1},
    {0, 0, 1, 0, 0},
    {1, 1, 0, 0, 0},
};
int a[205], b[205];

int main() {
    int n, na, nb, sa = 0, sb = 0;
    scanf("%d %d %d", &n, &na, &nb);
    for (int i = 0; i < na; i++)
        scanf("%d", &a[i]);
    for (int i = 0; i < nb; i++)
        scanf("%d", &b[i]);
    for (int i = 0; i < n; i++) {
        int x = a[i % na], y = b[i % nb];
        sa += win[x][y];
        sb += win[y][x];
    }
    printf("%d %d\n", sa, sb);
    return 0;
}
