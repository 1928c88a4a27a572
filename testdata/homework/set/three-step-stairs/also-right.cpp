#include <cstdio>
const long long P = 1000000007;
long long f[100001] = {1, 1, 2, 4};
int main() {
    int n;
    scanf("%d", &n);
    for (int i = 4; i <= n; i++) f[i] = (2 * f[i - 1] - f[i - 4] + P) % P;
    printf("%lld\n", f[n]);
}
