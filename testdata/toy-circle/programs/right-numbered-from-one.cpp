// verdict: accepted
#include <iostream>
#include <string>
#include <cstdio>
using namespace std;
int face[100005];
string job[100005];
int main() {
    int n, m, at = 1;
    cin >> n >> m;
    for (int i = 1; i <= n; i++) cin >> face[i] >> job[i];
    for (int i = 1; i <= m; i++) {
        int side, s;
        cin >> side >> s;
        if (face[at] == 0 && side == 0) { at -= s; if (at <= 0) at += n; }
        else if (face[at] == 1 && side == 1) { at -= s; if (at <= 0) at += n; }
        else { at += s; if (at > n) at -= n; }
    }
    cout << job[at] << endl;
    return 0;
}
