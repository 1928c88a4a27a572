#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, k;
    cin >> n >> k;
    int a[n];
    for (int i = 0; i < n; i++) {
        cin >> a[i];
    }
    sort(a, a + n);
    long long res = 0;
    int lo = 0, hi = n - 1;
    while (lo < hi) {
        if (a[lo] + a[hi] == k) {
            res++;
            lo++;
            hi--;
        } else if (a[lo] + a[hi] < k) {
            lo++;
        } else {
            hi--;
        }
    }
    cout << res;
    return 0;
}
