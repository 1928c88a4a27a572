#include <cstdio>
long long w[10001] = {1, 1, 2};
int main() {
    for (int i = 3; i <= 10000; i++) w[i] = (w[i - 1] + w[i - 2] + w[i - 3]) % 1000000007;
    int t, n;
    scanf("%d", &t);
    while (t--) {
        scanf("%d", &n);
        printf("%lld\n", w[n]);
    }
}
