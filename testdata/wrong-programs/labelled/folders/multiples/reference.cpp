#include <cstdio>
int main() {
    int t;
    scanf("%d", &t);
    for (int i = 1; i <= t; i++) {
        long long a, b, k;
        scanf("%lld %lld %lld", &a, &b, &k);
        long long p = (a - 1) / k, q = b / k;
        printf("Case %d: %lld %lld\n", i, q - p, (q * (q + 1) - p * (p + 1)) / 2 * k);
    }
}
