// verdict: wrong-answer
// diagnosis: One round too few
// fix: while (n--)
#include <stdio.h>
int wins[5][5] = {{0, 0, 1, 1, 0}, {1, 0, 0, 1, 0}, {0, 1, 0, 0, 1}, {0, 0, 1, 0, 1}, {1, 1, 0, 0, 0}};
int main(void) {
    int n, na, nb, a[200], b[200], i = 0, j = 0, score_a = 0, score_b = 0;
    scanf("%d %d %d", &n, &na, &nb);
    for (int k = 0; k < na; k++) scanf("%d", a + k);
    for (int k = 0; k < nb; k++) scanf("%d", b + k);
    while (--n) {
        score_a += wins[a[i]][b[j]];
        score_b += wins[b[j]][a[i]];
        i = (i + 1) % na;
        j = (j + 1) % nb;
    }
    printf("%d %d\n", score_a, score_b);
    return 0;
}
