#include <cstdio>
int p[101];
int main() {
    int n, k;
    scanf("%d%d", &n, &k);
    for (int i = 1; i <= n; i++) scanf("%d", p + i);
    for (int i = 1; i <= n; i++) {
        int len = 1, x = i;
        for (int j = p[i]; j != i; j = p[j]) len++;
        for (int t = len - k % len; t > 0; t--) x = p[x];
        printf("%d%c", x, i == n ? '\n' : ' ');
    }
}
