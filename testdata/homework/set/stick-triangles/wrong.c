#include <stdio.h>
int main() {
    int a, b, c;
    while (scanf("%d %d %d", &a, &b, &c) != EOF) {
        int x = a * a, y = b * b, z = c * c;
        if (a + b < c || a + c < b || b + c < a) printf("No\n");
        else if (x + y == z || x + z == y || y + z == x) printf("Right\n");
        else if (x + y < z || x + z < y || y + z < x) printf("Obtuse\n");
        else printf("Acute\n");
    }
    return 0;
}
