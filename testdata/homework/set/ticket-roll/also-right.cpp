#include <cstdio>
int f[10001];
int main() {
    int n, k, a, b;
    scanf("%d%d%d%d", &n, &k, &a, &b);
    for (int i = 1; i <= n; i++) {
        int one = f[i - 1] + a, book = f[i > k ? i - k : 0] + b;
        f[i] = one < book ? one : book;
    }
    printf("%d\n", f[n]);
}
