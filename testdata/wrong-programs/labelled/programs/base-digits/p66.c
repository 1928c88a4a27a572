#include <stdio.h>

int main()
{
    int n, b;
    char table[] = "0123456789ABCDEF";
    while (scanf("%d %d", &n, &b) == 2)
    {
        int d[40];
        int len = 0;
        int sum = 0;
        while (n > 0)
        {
            d[len] = n % b;
            sum += d[len];
            len++;
            n /= b;
        }
        for (int i = len - 1; i >= 0; i--)
            printf("%c", table[d[i]]);
        printf(" %d\n", sum);
    }
    return 0;
}
