#include <iostream>
using namespace std;
int a[50010];
int main() {
    int n, m, p;
    cin >> n >> m;
    for (int i = 1; i <= n; i++) cin >> a[i];
    while (m--) {
        cin >> p;
        int l = 1, r = n;
        while (l < r) {
            int mid = (l + r) / 2;
            if (a[mid] >= p) r = mid;
            else l = mid + 1;
        }
        if (p - a[l - 1] <= a[l] - p) cout << l - 1 << endl;
        else cout << l << endl;
    }
    return 0;
}
