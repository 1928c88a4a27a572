#include <cstdio>
long long t[200002];
int main() {
    int n, q;
    scanf("%d%d", &n, &q);
    for (int i = 0; i < n; i++) scanf("%lld", &t[n + i]);
    for (int i = n - 1; i > 0; i--) t[i] = t[2 * i] + t[2 * i + 1];
    while (q--) {
        int l, r;
        scanf("%d%d", &l, &r);
        long long s = 0;
        for (l += n - 1, r += n; l < r; l /= 2, r /= 2) {
            if (l & 1) s += t[l++];
            if (r & 1) s += t[--r];
        }
        printf("%lld\n", s);
    }
}
