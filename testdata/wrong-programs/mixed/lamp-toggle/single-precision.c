// bug: The real number is kept in a float, which is not precise enough for large multiples.
#include <stdio.h>

char s[2000001];

int main()
{
    int n, t, i, j, p;
    float a;
    scanf("%d", &n);
    for (i = 0; i < n; i++) {
        scanf("%f %d", &a, &t);
        for (j = 1; j <= t; j++) {
            p = (int)(a * j);
            s[p] = 1 - s[p];
        }
    }
    for (i = 1; i <= 2000000; i++)
        if (s[i] == 1)
            printf("%d\n", i);
    return 0;
}
