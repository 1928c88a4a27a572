// verdict: output-limit
// flags: --output-limit 1
// diagnosis: then never stops
#include <stdio.h>
int main(void) {
    int full_a, full_b, target;
    while (scanf("%d %d %d", &full_a, &full_b, &target)) {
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
    }
    return 0;
}
