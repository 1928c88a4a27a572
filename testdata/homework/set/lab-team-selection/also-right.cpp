#include <cstdio>
int key[10000];
int main() {
    int n, k;
    scanf("%d%d", &n, &k);
    while (n--) {
        int id, a, b;
        scanf("%d%d%d", &id, &a, &b);
        key[id] = (a + b) * 128 + b + 1;
    }
    while (k--) {
        int best = 0;
        for (int i = 1; i < 10000; i++)
            if (key[i] > key[best]) best = i;
        printf("%d %d\n", best, key[best] / 128);
        key[best] = 0;
    }
}
