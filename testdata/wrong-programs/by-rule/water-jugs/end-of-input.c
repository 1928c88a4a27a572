// bug: The loop takes the EOF that scanf returns for true, and never ends.
#include <stdio.h>

int main() {
    int a, b, c;
    while (scanf("%d %d %d", &a, &b, &c)) {
        int x = 0, y = 0;
        while (y != c) {
            if (y == b) {
                printf("empty B\n");
                y = 0;
            } else if (x == 0) {
                printf("fill A\n");
                x = a;
            } else {
                int amount = x < b - y ? x : b - y;
                printf("pour A B\n");
                x -= amount;
                y += amount;
            }
        }
        printf("success\n");
    }
    return 0;
}
