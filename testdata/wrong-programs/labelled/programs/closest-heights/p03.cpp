#include <stdio.h>
#include <limits.h>
#include <algorithm>
using namespace std;
int h[200005];
int main()
{
    int n;
    scanf("%d", &n);
    for (int i = 1; i <= n; i++)
        scanf("%d", &h[i]);
    sort(h, h + n);
    int gap = INT_MAX;
    for (int i = 2; i <= n; i++)
        gap = min(gap, h[i] - h[i - 1]);
    int times = 0;
    for (int i = 2; i <= n; i++)
        if (h[i] - h[i - 1] == gap)
            times++;
    printf("%d %d\n", gap, times);
    return 0;
}
