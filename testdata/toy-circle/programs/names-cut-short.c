// verdict: wrong-answer
// diagnosis: Right up to names of 9 letters
#include <stdio.h>
int facing[100000];
char name[100000][11];
int main(void) {
    int n, m, at = 0, side, count;
    scanf("%d %d", &n, &m);
    for (int i = 0; i < n; i++) scanf("%d %s", facing + i, name[i]);
    while (m--) {
        scanf("%d %d", &side, &count);
        at = (facing[at] == side ? at - count + n : at + count) % n;
    }
    printf("%.9s\n", name[at]);
    return 0;
}
