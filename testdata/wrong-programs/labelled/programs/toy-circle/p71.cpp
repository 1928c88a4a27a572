#include <bits/stdc++.h>
using namespace std;
const int N = 1e5 + 10;
struct toy {
    int face;
    string job;
} p[N];
int main() {
    ios::sync_with_stdio(0);
    cin.tie(0);
    int n, m;
    cin >> n >> m;
    for (int i = 1; i <= n; i++)
        cin >> p[i].face >> p[i].job;
    int now = 1;
    for (int i = 1; i <= m; i++) {
        int a, s;
        cin >> a >> s;
        if (a == p[now].face) {
            now -= s;
            if (now < 0)
                now += n;
        } else {
            now += s;
            if (now > n)
                now -= n;
        }
    }
    cout << p[now].job << '\n';
    return 0;
}
