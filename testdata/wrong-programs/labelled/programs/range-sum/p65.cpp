#include <iostream>
#include <numeric>
#include <vector>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, q;
    cin >> n >> q;
    vector<long long> a(n);
    for (auto &x : a)
        cin >> x;
    for (int i = 0; i < q; i++) {
        int l, r;
        cin >> l >> r;
        long long s = accumulate(a.begin() + l - 1, a.begin() + r, 0LL);
        cout << s << '\n';
    }
    return 0;
}
