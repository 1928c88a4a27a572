#include <stdio.h>
#include <string.h>
char name[1005][15];
int main() {
    int n, i, j, best = 0, k = 0;
    scanf("%d", &n);
    for (i = 0; i < n; i++) scanf("%s", name[i]);
    for (i = 0; i < n; i++) {
        int c = 0;
        for (j = 0; j < n; j++)
            if (strcmp(name[i], name[j]) == 0) c++;
        if (c > best) {
            best = c;
            k = i;
        }
    }
    printf("%s %d\n", name[k], best);
    return 0;
}
