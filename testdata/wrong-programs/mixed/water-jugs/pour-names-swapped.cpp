// bug: The table of move names has the two pours in the opposite order from the search.
#include <bits/stdc++.h>
using namespace std;
string op[6] = {"fill A", "fill B", "empty A", "empty B", "pour B A", "pour A B"};
struct State {
    int a, b, fa, how;
} q[10005];
int A, B, C;

void output(int i) {
    if (i == 0) return;
    output(q[i].fa);
    cout << op[q[i].how] << "\n";
}

void bfs() {
    set<pair<int, int>> vis;
    int head = 0, tail = 0;
    q[tail++] = {0, 0, -1, -1};
    vis.insert({0, 0});
    while (head < tail) {
        int a = q[head].a, b = q[head].b;
        if (a == C || b == C) {
            output(head);
            cout << "success\n";
            return;
        }
        int t1 = min(a, B - b), t2 = min(b, A - a);
        int na[6] = {A, a, 0, a, a - t1, a + t2};
        int nb[6] = {b, B, b, 0, b + t1, b - t2};
        for (int i = 0; i < 6; i++) {
            if (vis.count({na[i], nb[i]})) continue;
            vis.insert({na[i], nb[i]});
            q[tail++] = {na[i], nb[i], head, i};
        }
        head++;
    }
}

int main() {
    while (cin >> A >> B >> C) bfs();
    return 0;
}
