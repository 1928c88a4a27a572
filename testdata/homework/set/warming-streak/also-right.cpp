#include <cstdio>
signed char t[10001];
int main() {
    int n, best = 0;
    scanf("%d", &n);
    for (int i = 0; i < n; i++) scanf("%hhd", t + i);
    t[n] = -41;
    for (int i = 0; i < n; i++) {
        int j = i;
        while (t[j + 1] > t[j]) j++;
        if (j - i + 1 > best) best = j - i + 1;
    }
    printf("%d\n", best);
}
