#include <cstdio>
typedef long long ll;
ll sum[200010];
inline int read()
{
    int x = 0;
    char ch = getchar();
    while (ch < '0' || ch > '9')
        ch = getchar();
    while (ch >= '0' && ch <= '9')
    {
        x = x * 10 + ch - '0';
        ch = getchar();
    }
    return x;
}
int main()
{
    int n = read();
    int q = read();
    for (int i = 1; i <= n; ++i)
        sum[i] = sum[i - 1] + read();
    while (q--)
    {
        int l = read();
        int r = read();
        printf("%lld\n", sum[r] - sum[l - 1]);
    }
    return 0;
}
