#include <stdio.h>
#define MOST 10^5+5
int outward[MOST];
char name[MOST][12];
int main(void) {
    int n, m, at = 0;
    scanf("%d %d", &n, &m);
    for (int i = 0; i < n; i++) scanf("%d %s", &outward[i], name[i]);
    while (m--) {
        int right, count;
        scanf("%d %d", &right, &count);
        at = (at + (outward[at] == right ? n - count : count)) % n;
    }
    puts(name[at]);
    return 0;
}
