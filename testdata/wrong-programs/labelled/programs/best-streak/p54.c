#include <stdio.h>
#define MAX(a, b) ((a) > (b) ? (a) : (b))

int day[200001];
int dp[200001];

int main()
{
    int n;
    int best = 0;
    scanf("%d", &n);
    for (int i = 1; i <= n; i++)
        scanf("%d", &day[i]);
    for (int i = 1; i <= n; i++) {
        dp[i] = MAX(dp[i - 1] + day[i], day[i]);
        best = MAX(best, dp[i]);
    }
    printf("%d\n", best);
    return 0;
}
