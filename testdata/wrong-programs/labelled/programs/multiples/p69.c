#include <stdio.h>

int main()
{
    int t, c;
    scanf("%d", &t);
    for (c = 1; c <= t; c++)
    {
        int a, b, k, x;
        int count = 0;
        long long sum = 0;
        scanf("%d %d %d", &a, &b, &k);
        for (x = a; x <= b; x++)
        {
            if (x % k == 0)
            {
                count++;
                sum += x;
            }
        }
        printf("Case %d: %d %lld\n", c, count, sum);
    }
    return 0;
}
