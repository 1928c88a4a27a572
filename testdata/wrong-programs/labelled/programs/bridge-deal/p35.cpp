#include <bits/stdc++.h>
#define rep(i, n) for (int i = 0; i < (n); i++)
#define pb push_back
using namespace std;
const string SUIT = "CDSH";
const string RANK = "23456789TJQKA";
const string SEAT = "SWNE";
string title[4] = {"South", "West", "North", "East"};
vector<int> hand[4];
void border() {
    rep(i, 13) cout << "+---";
    cout << "+\n";
}
void corners(int p) {
    rep(i, 13) cout << '|' << RANK[hand[p][i] % 13] << ' ' << RANK[hand[p][i] % 13];
    cout << "|\n";
}
int main() {
    ios::sync_with_stdio(false);
    char d;
    while (cin >> d && d != '#') {
        int who = SEAT.find(d);
        rep(i, 52) {
            char s, r;
            cin >> s >> r;
            who = (who + 1) % 4;
            hand[who].pb(SUIT.find(s) * 13 + RANK.find(r));
        }
        rep(p, 4) {
            sort(hand[p].begin(), hand[p].end());
            cout << title[p] << " player:\n";
            border();
            corners(p);
            rep(i, 13) cout << "| " << SUIT[hand[p][i] / 13] << ' ';
            cout << "|\n";
            corners(p);
            border();
        }
        cout << '\n';
    }
}
