// verdict: wrong-answer
// diagnosis: It wrote toy.ans
// flags: --file-io toy
#include <iostream>
#include <string>
#include <cstdio>
using namespace std;
int face[100005];
string job[100005];
int main() {
    freopen("toy.in", "r", stdin);
    freopen("toy.ans", "w", stdout);
    int n, m, at = 1;
    cin >> n >> m;
    for (int i = 1; i <= n; i++) cin >> face[i] >> job[i];
    for (int i = 1; i <= m; i++) {
        int side, s;
        cin >> side >> s;
        at += side == face[at] ? -s : s;
        if (at <= 0) at += n;
        if (at > n) at -= n;
    }
    cout << job[at] << endl;
    return 0;
}
