// bug: The input file is opened as toys.in, but it is called toy.in.
// flags: --file-io toy
#include <stdio.h>

int face[100005];
char name[100005][12];

int main() {
    freopen("toys.in", "r", stdin);
    freopen("toy.out", "w", stdout);
    int n, m, pos = 0;
    scanf("%d %d", &n, &m);
    for (int i = 0; i < n; i++)
        scanf("%d %s", &face[i], name[i]);
    for (int i = 0; i < m; i++) {
        int side, count;
        scanf("%d %d", &side, &count);
        if (side == face[pos])
            pos = (pos - count + n) % n;
        else
            pos = (pos + count) % n;
    }
    printf("%s\n", name[pos]);
    return 0;
}
