#include <cstdio>
int main() {
    int t;
    scanf("%d", &t);
    for (int c = 1; c <= t; c++) {
        int n, b, p, cnt[501] = {}, ans = 0;
        scanf("%d%d", &n, &b);
        while (n--) {
            scanf("%d", &p);
            cnt[p]++;
        }
        for (p = 1; p <= 500; p++) {
            int take = b / p < cnt[p] ? b / p : cnt[p];
            ans += take;
            b -= take * p;
        }
        printf("Case #%d: %d\n", c, ans);
    }
}
