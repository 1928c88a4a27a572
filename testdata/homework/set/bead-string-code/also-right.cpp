#include <cstdio>
char s[201], c[101];
int last[102];
int main() {
    int k, n = 0, x, used;
    scanf("%s%d", s, &k);
    for (char *p = s; sscanf(p, "%c%d%n", &c[n], &x, &used) == 2; p += used) {
        last[n + 1] = last[n] + x;
        n++;
    }
    int i = 0;
    while (last[i + 1] < k) i++;
    printf("%d\n%c\n", last[n], c[i]);
}
