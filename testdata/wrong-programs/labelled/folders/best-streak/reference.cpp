#include <cstdio>
int main() {
    int n;
    long long x, run = 0, best = -10000;
    scanf("%d", &n);
    while (n--) {
        scanf("%lld", &x);
        run = run > 0 ? run + x : x;
        if (run > best) best = run;
    }
    printf("%lld\n", best);
}
