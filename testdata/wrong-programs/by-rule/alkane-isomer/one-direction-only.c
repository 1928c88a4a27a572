// bug: Each bond is recorded from its first atom to its second only.
#include <stdio.h>

int main() {
    int t;
    scanf("%d", &t);
    while (t--) {
        int bond[7][7] = {0}, deg[7] = {0};
        for (int i = 0; i < 5; i++) {
            int a, b;
            scanf("%d %d", &a, &b);
            bond[a][b] = 1;
        }
        for (int i = 1; i <= 6; i++)
            for (int j = 1; j <= 6; j++)
                deg[i] += bond[i][j];
        int threes = 0, fours = 0, ends = 0;
        for (int i = 1; i <= 6; i++) {
            if (deg[i] == 4) fours++;
            if (deg[i] == 3) {
                threes++;
                for (int j = 1; j <= 6; j++)
                    if (bond[i][j] && deg[j] == 1) ends++;
            }
        }
        if (fours == 1) printf("2,2-dimethylbutane\n");
        else if (threes == 2) printf("2,3-dimethylbutane\n");
        else if (threes == 0) printf("n-hexane\n");
        else if (ends == 2) printf("2-methylpentane\n");
        else printf("3-methylpentane\n");
    }
    return 0;
}
