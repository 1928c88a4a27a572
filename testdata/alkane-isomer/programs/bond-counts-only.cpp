// verdict: wrong-answer
// diagnosis: Every 3-methylpentane is called 2-methylpentane
#include <cstdio>
int main() {
    int cases;
    scanf("%d", &cases);
    while (cases--) {
        int a[5], b[5], degree[7] = {}, threes = 0, fours = 0, ends = 0;
        for (int i = 0; i < 5; i++) scanf("%d %d", a + i, b + i), degree[a[i]]++, degree[b[i]]++;
        for (int atom = 1; atom <= 6; atom++) threes += degree[atom] == 3, fours += degree[atom] == 4;
        for (int i = 0; i < 5; i++) ends += degree[a[i]] * degree[b[i]] == 3;
        if (fours) puts("2,2-dimethylbutane");
        else if (threes == 2) puts("2,3-dimethylbutane");
        else if (threes == 0) puts("n-hexane");
        else puts(ends > 0 ? "2-methylpentane" : "3-methylpentane");
    }
}
