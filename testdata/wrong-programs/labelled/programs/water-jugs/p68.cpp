#include <bits/stdc++.h>
using namespace std;
int A, B, C;
int x, y;
void solve()
{
    while (y != C)
    {
        if (x == 0)
        {
            x = A;
            puts("fill A");
        }
        else if (y == B)
        {
            y = 0;
            puts("empty B");
        }
        else
        {
            int t = min(x, B - y);
            x -= t;
            y += t;
            puts("pour A B");
        }
    }
    puts("success");
}
int main()
{
    while (cin >> A >> B >> C)
    {
        solve();
    }
    return 0;
}
