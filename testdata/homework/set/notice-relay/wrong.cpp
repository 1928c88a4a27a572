#include <cstdio>
int d[1005];
int main() {
    int n, f, cnt = 0;
    scanf("%d", &n);
    for (int i = 2; i <= n; i++) {
        scanf("%d", &f);
        d[i] = d[f] + 1;
    }
    for (int i = 1; i <= n; i++)
        if (d[i] == d[n]) cnt++;
    printf("%d %d\n", d[n], cnt);
    return 0;
}
