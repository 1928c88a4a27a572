#include <stdio.h>
#define MAX 2000005
char lamp[MAX];
int main()
{
    int n, t, i, j;
    double a;
    scanf("%d", &n);
    for (i = 0; i < n; i++)
    {
        scanf("%lf %d", &a, &t);
        for (j = 1; j <= t; j++)
        {
            int id = (int)a * j + 1e-7;
            lamp[id] = !lamp[id];
        }
    }
    for (i = 1; i < MAX; i++)
    {
        if (lamp[i])
        {
            printf("%d\n", i);
            break;
        }
    }
    return 0;
}
