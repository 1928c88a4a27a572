// verdict: wrong-answer
// diagnosis: works with files
// warning: --file-io toy
#include <stdio.h>
int facing[100000];
char name[100000][11];
int main(void) {
    int n = 0, m = 0, at = 0, side, count;
    freopen("toy.in", "r", stdin);
    freopen("toy.out", "w", stdout);
    scanf("%d %d", &n, &m);
    for (int i = 0; i < n; i++) scanf("%d %s", facing + i, name[i]);
    while (m--) {
        scanf("%d %d", &side, &count);
        at = (facing[at] == side ? at - count + n : at + count) % n;
    }
    puts(name[at]);
    return 0;
}
