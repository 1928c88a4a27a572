#include <cstdio>
#include <algorithm>
using namespace std;
int p[205];
int main() {
    int t, n, b;
    scanf("%d", &t);
    for (int c = 1; c <= t; c++) {
        scanf("%d%d", &n, &b);
        for (int i = 0; i < n; i++) scanf("%d", &p[i]);
        sort(p, p + n);
        int ans = 0;
        for (int i = 0; i < n; i++) {
            b -= p[i];
            if (b < 0) {
                ans = i;
                break;
            }
        }
        printf("Case #%d: %d\n", c, ans);
    }
    return 0;
}
