#include <cstdio>

int main() {
    int n;
    scanf("%d", &n);
    long long best = 0, ending_here = 0;
    for (int i = 0; i < n; i++) {
        long long a;
        scanf("%lld", &a);
        ending_here = ending_here > 0 ? ending_here + a : a;
        if (ending_here > best) best = ending_here;
    }
    printf("%lld\n", best);
}
