#include <stdio.h>
int main() {
    int n, c, sum = 0;
    double p;
    scanf("%d", &n);
    while (n--) {
        scanf("%lf%d", &p, &c);
        sum += (int)(p * 100 + 0.5) * c; /* 换成分再计算 */
    }
    if (sum >= 10000) sum -= 1500;
    printf("%.2f\n", sum / 100.0);
    return 0;
}
