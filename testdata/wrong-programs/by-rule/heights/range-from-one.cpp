#include <algorithm>
#include <cstdio>

int h[100], n;

int main() {
    scanf("%d", &n);
    for (int i = 1; i <= n; i++) scanf("%d", &h[i]);
    std::sort(h, h + n);
    printf("%d %d\n", h[1], h[n]);
}
