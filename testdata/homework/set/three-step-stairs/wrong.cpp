#include <iostream>
using namespace std;
int f[100005];
int main() {
    int n;
    cin >> n;
    f[1] = 1;
    f[2] = 2;
    f[3] = 4;
    for (int i = 4; i <= n; i++) f[i] = (f[i - 1] + f[i - 2] + f[i - 3]) % 1000000007;
    cout << f[n];
    return 0;
}
