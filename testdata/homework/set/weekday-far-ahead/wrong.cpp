#include <iostream>
#include <string>
using namespace std;
int main() {
    int w, r = 0;
    string s;
    cin >> w >> s;
    for (int i = 0; i < (int)s.size(); i++) r = (r * 10 + s[i] - '0') % 7;
    cout << (w + r) % 7 << endl;
    return 0;
}
