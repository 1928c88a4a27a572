#include <stdio.h>

int face[100000];
char names[100000][11];

int main()
{
    int n, m, i;
    int side, steps;
    int cur = 0;
    scanf("%d %d", &n, &m);
    for (i = 0; i < n; i++)
    {
        scanf("%d %s", face[i], names[i]);
    }
    for (i = 0; i < m; i++)
    {
        scanf("%d %d", &side, &steps);
        if (side != face[cur])
            cur = (cur + steps) % n;
        else
            cur = (cur + n - steps) % n;
    }
    puts(names[cur]);
    return 0;
}
