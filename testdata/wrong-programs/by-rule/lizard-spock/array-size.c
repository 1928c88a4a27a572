// bug: The arrays hold 100 gestures, but a cycle may have 200.
#include <stdio.h>
#define MAX 100

int win[5][5] = {
    {0, 0, 1, 1, 0},
    {1, 0, 0, 1, 0},
    {0, 1, 0, 0, 1},
    {0, 0, 1, 0, 1},
    {1, 1, 0, 0, 0},
};

int main() {
    int n, na, nb, a[MAX], b[MAX];
    int sa = 0, sb = 0;
    scanf("%d %d %d", &n, &na, &nb);
    for (int i = 0; i < na; i++)
        scanf("%d", &a[i]);
    for (int i = 0; i < nb; i++)
        scanf("%d", &b[i]);
    for (int i = 0; i < n; i++) {
        sa += win[a[i % na]][b[i % nb]];
        sb += win[b[i % nb]][a[i % na]];
    }
    printf("%d %d\n", sa, sb);
    return 0;
}
