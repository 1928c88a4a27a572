#include <cstdio>
int seen[200001];
int main() {
    int n, k, x;
    long long pairs = 0;
    scanf("%d %d", &n, &k);
    while (n--) {
        scanf("%d", &x);
        if (x <= k) pairs += seen[k - x];
        seen[x]++;
    }
    printf("%lld\n", pairs);
}
