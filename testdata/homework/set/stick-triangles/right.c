#include <stdio.h>
int main() {
    int a, b, c, t;
    while (scanf("%d%d%d", &a, &b, &c) == 3) {
        if (a > c) { t = a; a = c; c = t; }
        if (b > c) { t = b; b = c; c = t; }
        if (a + b <= c) puts("No");
        else if (a * a + b * b == c * c) puts("Right");
        else if (a * a + b * b > c * c) puts("Acute");
        else puts("Obtuse");
    }
    return 0;
}
