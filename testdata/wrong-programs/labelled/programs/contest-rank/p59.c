#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    char name[12];
    int ac;
    int pen;
} Stu;

Stu s[1100];

int cmp(const void *p, const void *q)
{
    const Stu *a = p;
    const Stu *b = q;
    if (a->ac != b->ac)
        return b->ac - a->ac;
    if (a->pen != b->pen)
        return a->pen - b->pen;
    return strcmp(a->name, b->name);
}

int main(void)
{
    int n, m, cnt = 0;
    int t = 0, k = 0;
    char buf[30];
    scanf("%d %d", &n, &m);
    while (scanf("%s", s[cnt].name) != EOF) {
        for (int i = 0; i < n; i++) {
            scanf("%s", buf);
            sscanf(buf, "%d(%d)", &t, &k);
            if (t > 0) {
                s[cnt].ac++;
                s[cnt].pen += t + k * m;
            }
        }
        cnt++;
    }
    qsort(s, cnt, sizeof(Stu), cmp);
    for (int i = 0; i < cnt; i++)
        printf("%-10s %2d %4d\n", s[i].name, s[i].ac, s[i].pen);
    return 0;
}
