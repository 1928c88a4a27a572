#include <cstdio>
int deg[105];
int main() {
    int n, m, u, v, best = 0, who = 0;
    scanf("%d%d", &n, &m);
    for (int i = 0; i < m; i++) {
        scanf("%d%d", &u, &v);
        deg[u]++;
        deg[v]++;
    }
    for (int i = 1; i <= n; i++)
        if (deg[i] > best) {
            best = deg[i];
            who = i;
        }
    printf("%d\n%d\n", n * (n - 1) / 2 - m, who);
    return 0;
}
