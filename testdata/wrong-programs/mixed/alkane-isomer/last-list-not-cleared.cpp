// bug: The loop that clears the adjacency lists stops before atom 6, so its bonds pile up between molecules.
#include <iostream>
#include <vector>
using namespace std;
vector<int> G[7];
int main() {
    ios::sync_with_stdio(false);
    cin.tie(0);
    int t;
    cin >> t;
    while (t--) {
        for (int i = 0; i < 6; i++) G[i].clear();
        for (int i = 0; i < 5; i++) {
            int u, v;
            cin >> u >> v;
            G[u].push_back(v);
            G[v].push_back(u);
        }
        int mx = 0, id = 0;
        for (int i = 1; i <= 6; i++) {
            if (G[i].size() > mx) {
                mx = G[i].size();
                id = i;
            }
        }
        if (mx == 2) cout << "n-hexane\n";
        else if (mx == 4) cout << "2,2-dimethylbutane\n";
        else {
            int sum = 0, big = 0;
            for (int j = 0; j < 3; j++) {
                int s = G[G[id][j]].size();
                sum += s;
                if (s == 3) big = 1;
            }
            if (big) cout << "2,3-dimethylbutane\n";
            else if (sum == 4) cout << "2-methylpentane\n";
            else cout << "3-methylpentane\n";
        }
    }
    return 0;
}
