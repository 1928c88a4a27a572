#include <cstdio>
#include <algorithm>
using namespace std;
struct act {
    int s, t;
} a[1010];
bool cmp(act x, act y) { return x.s < y.s; }
int main() {
    int L, n, ans = 0;
    scanf("%d%d", &L, &n);
    for (int i = 1; i <= n; i++) scanf("%d%d", &a[i].s, &a[i].t);
    sort(a + 1, a + n + 1, cmp);
    for (int i = 1; i <= n; i++) ans = max(ans, a[i].s - a[i - 1].t);
    printf("%d", ans);
    return 0;
}
