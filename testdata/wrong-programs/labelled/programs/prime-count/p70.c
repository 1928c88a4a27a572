#include <stdio.h>
#define LIM 1000000

char notp[LIM + 1];
int cnt[LIM + 1];

void init(void)
{
    int i, j;
    for (i = 2; i * i <= LIM; i++) {
        if (notp[i])
            continue;
        for (j = i * i; j <= LIM; j += i)
            notp[j] = 1;
    }
    for (i = 1; i <= LIM; i++)
        cnt[i] = cnt[i - 1] + !notp[i];
}

int main(void)
{
    int a, b;
    init();
    while (~scanf("%d %d", &a, &b))
        printf("%d\n", cnt[b] - cnt[a - 1]);
    return 0;
}
