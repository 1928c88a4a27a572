#include <algorithm>
#include <cstdio>
int h[200000];
int main() {
    int n, least = 1000000000, pairs = 0;
    scanf("%d", &n);
    for (int i = 0; i < n; i++) scanf("%d", &h[i]);
    std::sort(h, h + n);
    for (int i = 1; i < n; i++) {
        int d = h[i] - h[i - 1];
        if (d < least) least = d, pairs = 0;
        if (d == least) pairs++;
    }
    printf("%d %d\n", least, pairs);
}
