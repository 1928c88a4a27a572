// bug: The product is rounded to the nearest whole number instead of down.
#include <math.h>
#include <stdio.h>

int lamp[2000005];

int main() {
    int n, t;
    double a;
    scanf("%d", &n);
    while (n--) {
        scanf("%lf %d", &a, &t);
        for (int i = 1; i <= t; i++) {
            int k = round(a * i);
            lamp[k] = 1 - lamp[k];
        }
    }
    for (int i = 1; i <= 2000000; i++)
        if (lamp[i]) printf("%d\n", i);
    return 0;
}
