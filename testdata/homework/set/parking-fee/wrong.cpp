#include <iostream>
using namespace std;
int main() {
    int h1, m1, h2, m2;
    char c;
    cin >> h1 >> c >> m1 >> h2 >> c >> m2;
    int t = (h2 - h1) * 60 + m2 - m1;
    if (t <= 30) cout << 0;
    else if (t >= 600) cout << 40;
    else cout << (t / 60 + 1) * 4;
    return 0;
}
