// bug: The case for paper has no break, and runs on into the case for lizard.
#include <stdio.h>

int a[205], b[205];

int beats(int x, int y) {
    int result = 0;
    switch (x) {
    case 0:
        result = y == 2 || y == 3;
        break;
    case 1:
        result = y == 0 || y == 3;
        break;
    case 2:
        result = y == 1 || y == 4;
    case 3:
        result = y == 2 || y == 4;
        break;
    case 4:
        result = y == 0 || y == 1;
        break;
    }
    return result;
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
