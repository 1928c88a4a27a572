#include <stdio.h>
int main(void) {
    int a, b, c;
    while (scanf("%d%d%d", &a, &b, &c) == 3) {
        long long heron = 1LL * (a + b - c) * (a + c - b) * (b + c - a);
        int m = a > b ? a : b;
        if (c > m) m = c;
        int d = a * a + b * b + c * c - 2 * m * m;
        puts(heron <= 0 ? "No" : d > 0 ? "Acute" : d ? "Obtuse" : "Right");
    }
    return 0;
}
