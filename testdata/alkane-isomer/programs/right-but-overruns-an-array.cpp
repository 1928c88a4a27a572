// verdict: undefined-behaviour
// diagnosis: Line 15: The index here is 2
// fix: atoms[11]
#include <cstdio>
struct { int atoms[2], spare[4]; } inner;
int main() {
    int cases;
    scanf("%d", &cases);
    while (cases--) {
        int a[5], b[5], degree[7] = {}, threes = 0, fours = 0, ends = 0;
        for (int i = 0; i < 5; i++) scanf("%d %d", a + i, b + i), degree[a[i]]++, degree[b[i]]++;
        for (int atom = 1; atom <= 6; atom++) threes += degree[atom] == 3, fours += degree[atom] == 4;
        for (int i = 0; i < 5; i++) ends += degree[a[i]] * degree[b[i]] == 3;
        for (int atom = 1, found = 0; atom <= 6; atom++)
            if (degree[atom] == 2) inner.atoms[found++] = atom;
        if (fours) puts("2,2-dimethylbutane");
        else if (threes == 2) puts("2,3-dimethylbutane");
        else if (threes == 0) puts("n-hexane");
        else puts(ends == 2 ? "2-methylpentane" : "3-methylpentane");
    }
}
