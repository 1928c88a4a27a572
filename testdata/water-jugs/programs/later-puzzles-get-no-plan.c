// verdict: wrong-answer
// diagnosis: several in a row
#include <stdio.h>
int main(void) {
    int full_a, full_b, target;
    if (scanf("%d %d %d", &full_a, &full_b, &target) == 3) {
        int a = 0, b = 0;
        while (a != target && b != target) {
            if (b == 0) {
                b = full_b;
                puts("fill B");
            } else if (a == full_a) {
                a = 0;
                puts("empty A");
            } else {
                int poured = b < full_a - a ? b : full_a - a;
                a += poured;
                b -= poured;
                puts("pour B A");
            }
        }
        puts("success");
        while (scanf("%*d %*d %d", &target) == 1) {
            if (target == 1) puts("fill B\nsuccess");
        }
    }
    return 0;
}
