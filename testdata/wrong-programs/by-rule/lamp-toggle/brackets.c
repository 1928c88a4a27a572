// bug: The cast cuts a to a whole number before it is multiplied.
#include <stdio.h>

int lamp[2000005];

int main() {
    int n, t;
    double a;
    scanf("%d", &n);
    while (n--) {
        scanf("%lf %d", &a, &t);
        for (int i = 1; i <= t; i++) {
            int k = (int)a * i;
            lamp[k] = !lamp[k];
        }
    }
    for (int i = 1; i <= 2000000; i++)
        if (lamp[i]) printf("%d\n", i);
    return 0;
}
