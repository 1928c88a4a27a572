#include <stdio.h>
int main(void) {
    int n, b, w = 1, sum = 0;
    scanf("%d%d", &n, &b);
    while (w <= n / b) w *= b;
    for (; w; w /= b) {
        printf("%X", n / w);
        sum += n / w;
        n %= w;
    }
    printf("\n%d\n", sum);
    return 0;
}
