#include <cstdio>
#include <cstring>
int deg[7];
int main() {
    int T;
    scanf("%d", &T);
    while (T--) {
        memset(deg, 0, sizeof(deg));
        for (int i = 0; i < 5; i++) {
            int a, b;
            scanf("%d %d", &a, &b);
            deg[a]++;
            deg[b]++;
        }
        int three = 0, four = 0, pos = 0;
        for (int i = 1; i <= 6; i++) {
            if (deg[i] == 4) four++;
            if (deg[i] == 3) {
                three++;
                pos = i;
            }
        }
        if (four == 1)
            printf("2,2-dimethylbutane\n");
        else if (three == 2)
            printf("2,3-dimethylbutane\n");
        else if (three == 0)
            printf("n-hexane\n");
        else if (pos == 3)
            printf("3-methylpentane\n");
        else
            printf("2-methylpentane\n");
    }
}
