#include <cstdio>
int main() {
    int t, a, b;
    scanf("%d", &t);
    while (t--) {
        scanf("%d%d", &a, &b);
        int x = a, y = b;
        while (y != 0) {
            int r = x % y;
            x = y;
            y = r;
        }
        long long ans = (a / x) * (b / x);
        printf("%lld\n", ans);
    }
    return 0;
}
