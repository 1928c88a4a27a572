#include <iostream>
#include <vector>
#include <string>
#include <utility>
using namespace std;

int main()
{
    int n, m;
    cin >> n >> m;
    vector<pair<int, string>> ring(n);
    for (auto &t : ring)
        cin >> t.first >> t.second;

    int at = 0;
    while (m--)
    {
        int hand, count;
        cin >> hand >> count;
        if (ring[at].first + hand == 1)
            at = (at + count) % n;
        if (ring[at].first + hand != 1)
            at = (at - count + n) % n;
    }
    cout << ring[at].second << endl;
}
