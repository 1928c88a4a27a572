#include <cstdio>
const int MAXN = 200005;
long long pre[MAXN];
int main() {
    int n;
    scanf("%d", &n);
    for (int i = 1; i <= n; i++) {
        int x;
        scanf("%d", &x);
        pre[i] = pre[i - 1] + x;
    }
    long long ans = pre[1];
    for (int i = 1; i <= n; i++) {
        for (int j = i; j <= n; j++) {
            if (pre[j] - pre[i - 1] > ans)
                ans = pre[j] - pre[i - 1];
        }
    }
    printf("%lld\n", ans);
    return 0;
}
