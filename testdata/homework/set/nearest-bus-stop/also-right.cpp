#include <cstdio>
#include <algorithm>
std::pair<int, int> q[50000];
int x[50000], ans[50000];
int main() {
    int n, m;
    scanf("%d%d", &n, &m);
    for (int i = 0; i < n; i++) scanf("%d", x + i);
    for (int i = 0; i < m; i++) {
        scanf("%d", &q[i].first);
        q[i].second = i;
    }
    std::sort(q, q + m);
    int k = 0;
    for (int i = 0; i < m; i++) {
        int p = q[i].first;
        while (k + 1 < n && std::abs(x[k + 1] - p) < std::abs(x[k] - p)) k++;
        ans[q[i].second] = k + 1;
    }
    for (int i = 0; i < m; i++) printf("%d\n", ans[i]);
}
