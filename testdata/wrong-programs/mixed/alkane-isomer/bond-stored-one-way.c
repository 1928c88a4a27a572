// bug: Each bond is stored in the matrix in one direction only, so neighbours with smaller numbers are missed.
#include <stdio.h>
#include <string.h>
int main(void)
{
    int t, i, a, b;
    int e[7][7], du[7];
    scanf("%d", &t);
    while (t > 0) {
        int n3 = 0, n4 = 0, k = 0, leaf = 0;
        memset(e, 0, sizeof(e));
        memset(du, 0, sizeof(du));
        for (i = 0; i < 5; i++) {
            scanf("%d %d", &a, &b);
            e[a][b] = 1;
            du[a]++;
            du[b]++;
        }
        for (i = 1; i <= 6; i++) {
            if (du[i] == 4) n4++;
            if (du[i] == 3) {
                n3++;
                k = i;
            }
        }
        if (n4) puts("2,2-dimethylbutane");
        else if (n3 == 2) puts("2,3-dimethylbutane");
        else if (n3 == 1) {
            for (i = 1; i <= 6; i++)
                if (e[k][i] == 1 && du[i] == 1) leaf++;
            if (leaf == 2) puts("2-methylpentane");
            else puts("3-methylpentane");
        }
        else puts("n-hexane");
        t--;
    }
    return 0;
}
