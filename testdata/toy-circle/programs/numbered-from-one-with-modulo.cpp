// verdict: wrong-answer
// diagnosis: numbered from 1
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
        if (side == face[at]) at = (at - s + n) % n;
        else at = (at + s) % n;
    }
    cout << job[at] << endl;
    return 0;
}
