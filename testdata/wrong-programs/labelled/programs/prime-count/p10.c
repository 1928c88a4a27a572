#include <stdio.h>

int is_prime(int x)
{
    if (x < 2)
        return 0;
    for (int d = 2; d * d <= x; d++) {
        if (x % d == 0)
            return 0;
    }
    return 1;
}

int main()
{
    int a, b;
    while (scanf("%d%d", &a, &b) != EOF) {
        int found = 0;
        for (int x = a; x <= b; x++)
            found += is_prime(x);
        printf("%d\n", found);
    }
    return 0;
}
