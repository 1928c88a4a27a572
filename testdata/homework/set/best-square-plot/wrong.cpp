#include <iostream>
using namespace std;
int a[70][70];
int main() {
    int n, m, k, maxn = 0;
    cin >> n >> m >> k;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++) cin >> a[i][j];
    for (int i = 0; i + k <= n; i++)
        for (int j = 0; j + k <= m; j++) {
            int sum = 0;
            for (int x = i; x < i + k; x++)
                for (int y = j; y < j + k; y++) sum += a[x][y];
            if (sum > maxn) maxn = sum;
        }
    cout << maxn << endl;
    return 0;
}
