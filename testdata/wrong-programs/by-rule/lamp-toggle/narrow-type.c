// bug: The real number is kept in a float, which has too few digits.
#include <stdio.h>

int lamp[2000005];

int main() {
    int n, t;
    float a;
    scanf("%d", &n);
    while (n--) {
        scanf("%f %d", &a, &t);
        for (int i = 1; i <= t; i++) {
            int k = (int)(a * i);
            lamp[k] = !lamp[k];
        }
    }
    for (int i = 1; i <= 2000000; i++)
        if (lamp[i]) printf("%d\n", i);
    return 0;
}
