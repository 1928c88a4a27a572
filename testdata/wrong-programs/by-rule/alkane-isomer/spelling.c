// bug: One name is misspelt as 3-methlypentane.
#include <stdio.h>

int main() {
    int t;
    scanf("%d", &t);
    while (t--) {
        int a[5], b[5], deg[7] = {0};
        for (int i = 0; i < 5; i++) {
            scanf("%d %d", &a[i], &b[i]);
            deg[a[i]]++;
            deg[b[i]]++;
        }
        int threes = 0, fours = 0, ends = 0;
        for (int i = 1; i <= 6; i++) {
            if (deg[i] == 3) threes++;
            if (deg[i] == 4) fours++;
        }
        for (int i = 0; i < 5; i++)
            if (deg[a[i]] * deg[b[i]] == 3) ends++;
        if (fours == 1) printf("2,2-dimethylbutane\n");
        else if (threes == 2) printf("2,3-dimethylbutane\n");
        else if (threes == 0) printf("n-hexane\n");
        else if (ends == 2) printf("2-methylpentane\n");
        else printf("3-methlypentane\n");
    }
    return 0;
}
