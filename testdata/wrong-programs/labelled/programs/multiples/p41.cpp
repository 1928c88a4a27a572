#include <iostream>
#define ll long long
#define TRI(x) (x * (x + 1) / 2)
using namespace std;

void work(int id) {
    ll a, b, k;
    cin >> a >> b >> k;
    ll lo = (a + k - 1) / k;
    ll hi = b / k;
    ll cnt = hi - lo + 1;
    ll sum = (TRI(hi) - TRI(lo - 1)) * k;
    cout << "Case " << id << ": " << cnt << " " << sum << "\n";
}

int main() {
    int t;
    cin >> t;
    for (int i = 1; i <= t; i++)
        work(i);
    return 0;
}
