// input: 3 / pear 2 / fig 7 / pear 1
#include <algorithm>
#include <iostream>
#include <map>
#include <queue>
#include <string>
#include <vector>
using namespace std;

struct Item {
    string name;
    int count;
    bool operator<(const Item &other) const { return count < other.count; }
};

long long factorial(int n) {
    if (n < 2) return 1;
    return n * factorial(n - 1);
}

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<Item> items(n);
    vector<bool> seen(n);
    map<string, int> total;
    int grid[n][n];
    for (int i = 0; i < n; i++) {
        cin >> items[i].name >> items[i].count;
        total[items[i].name] += items[i].count;
    }
    seen[1] = true;
    grid[1][2] = total["pear"];
    Item best = *max_element(items.begin(), items.end());
    queue<pair<int, int> > waiting;
    waiting.push(make_pair(best.count, grid[1][2]));
    cout << best.name << " " << factorial(waiting.front().second) << "\n";
}
