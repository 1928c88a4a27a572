#include <cstdio>
int t[10005];
int main() {
    int n, cnt = 1, best = 1;
    scanf("%d", &n);
    for (int i = 0; i < n; i++) scanf("%d", &t[i]);
    for (int i = 1; i < n; i++) {
        if (t[i] > t[i - 1]) cnt++;
        else {
            if (cnt > best) best = cnt;
            cnt = 1;
        }
    }
    printf("%d\n", best);
    return 0;
}
