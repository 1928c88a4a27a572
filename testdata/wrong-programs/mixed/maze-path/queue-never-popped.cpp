// bug: The search never pops the front of its queue, so it looks at the start cell for ever.
#include <iostream>
#include <queue>
#include <vector>
using namespace std;

typedef pair<int, int> PII;
int g[5][5];
int dir[4][2] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};

int main() {
    for (int i = 0; i < 5; i++)
        for (int j = 0; j < 5; j++)
            cin >> g[i][j];
    queue<vector<PII> > q;
    vector<PII> s;
    s.push_back(make_pair(0, 0));
    q.push(s);
    g[0][0] = 1;
    while (q.size()) {
        vector<PII> now = q.front();
        int x = now.back().first, y = now.back().second;
        if (x == 4 && y == 4) {
            for (int i = 0; i < now.size(); i++)
                cout << "(" << now[i].first << ", " << now[i].second << ")\n";
            break;
        }
        for (int i = 0; i < 4; i++) {
            int a = x + dir[i][0], b = y + dir[i][1];
            if (a >= 0 && a < 5 && b >= 0 && b < 5 && g[a][b] == 0) {
                g[a][b] = 1;
                vector<PII> nxt = now;
                nxt.push_back(make_pair(a, b));
                q.push(nxt);
            }
        }
    }
    return 0;
}
