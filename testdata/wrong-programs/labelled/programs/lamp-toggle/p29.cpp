#include <iostream>
#include <cmath>
using namespace std;

int lampAt(int micro, int j) {
    return micro * j / 1000000;
}

int main() {
    int n;
    cin >> n;
    int ans = 0;
    while (n--) {
        double a;
        int t;
        cin >> a >> t;
        int micro = round(a * 1000000);
        for (int j = 1; j <= t; ++j) {
            ans ^= lampAt(micro, j);
        }
    }
    cout << ans << endl;
    return 0;
}
