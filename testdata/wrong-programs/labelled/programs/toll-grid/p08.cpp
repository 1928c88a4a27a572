#include <iostream>
#include <algorithm>
using namespace std;
int n, m;
int fee[101][101];

int cheapest(int r, int c) {
    if (r == n - 1 && c == m - 1)
        return fee[r][c];
    int best = 1000000;
    if (r + 1 < n)
        best = min(best, cheapest(r + 1, c));
    if (c + 1 < m)
        best = min(best, cheapest(r, c + 1));
    return best + fee[r][c];
}

int main() {
    cin >> n >> m;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < m; c++)
            cin >> fee[r][c];
    cout << cheapest(0, 0) << endl;
    return 0;
}
