// bug: The function beats returns nothing when the first gesture does not win.
#include <stdio.h>

int a[205], b[205];

int beats(int x, int y) {
    if (x == 0 && (y == 2 || y == 3)) return 1;
    if (x == 1 && (y == 0 || y == 3)) return 1;
    if (x == 2 && (y == 1 || y == 4)) return 1;
    if (x == 3 && (y == 2 || y == 4)) return 1;
    if (x == 4 && (y == 0 || y == 1)) return 1;
}

int main() {
    int n, na, nb, sa = 0, sb = 0;
    scanf("%d %d %d", &n, &na, &nb);
    for (int i = 0; i < na; i++)
        scanf("%d", &a[i]);
    for (int i = 0; i < nb; i++)
        scanf("%d", &b[i]);
    for (int i = 0; i < n; i++) {
        sa += beats(a[i % na], b[i % nb]);
        sb += beats(b[i % nb], a[i % na]);
    }
    printf("%d %d\n", sa, sb);
    return 0;
}
