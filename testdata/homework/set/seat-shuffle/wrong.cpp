#include <iostream>
using namespace std;
int p[110], now[110], nxt[110];
int main() {
    int n, k;
    cin >> n >> k;
    for (int i = 1; i <= n; i++) {
        cin >> p[i];
        now[i] = i;
    }
    for (int t = 1; t <= k; t++) {
        for (int i = 1; i <= n; i++) nxt[p[i]] = now[i];
        for (int i = 1; i <= n; i++) now[i] = nxt[i];
    }
    for (int i = 1; i <= n; i++) cout << nxt[i] << " ";
    return 0;
}
