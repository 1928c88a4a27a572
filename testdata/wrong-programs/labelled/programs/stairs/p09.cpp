#include <iostream>
using namespace std;
const long long MOD = 1000000007;
long long memo[10005];

long long ways(int n) {
    if (n < 0) return 0;
    if (n == 0) return 1;
    if (memo[n] != 0) return memo[n];
    memo[n] = ways(n - 1) + ways(n - 2) + ways(n - 3) % MOD;
    return memo[n];
}

int main() {
    int t;
    cin >> t;
    for (int i = 0; i < t; i++) {
        int n;
        cin >> n;
        cout << ways(n) << "\n";
    }
    return 0;
}
