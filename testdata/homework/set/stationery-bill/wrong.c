#include <stdio.h>
int main() {
    int n, c, i;
    float p, sum = 0;
    scanf("%d", &n);
    for (i = 0; i < n; i++) {
        scanf("%f %d", &p, &c);
        sum = sum + p * c;
    }
    if (sum >= 100) sum = sum - 15;
    printf("%.2f\n", sum);
    return 0;
}
