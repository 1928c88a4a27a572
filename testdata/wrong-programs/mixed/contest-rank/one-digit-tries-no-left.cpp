// bug: It reads only the first digit of the tries in brackets, and aligns the names to the right.
#include <iostream>
#include <iomanip>
#include <vector>
#include <string>
#include <algorithm>
using namespace std;

struct Player
{
    string id;
    int num;
    int score;
    bool operator<(const Player &p) const
    {
        if (num == p.num && score == p.score) return id < p.id;
        if (num == p.num) return score < p.score;
        return num > p.num;
    }
};

int main()
{
    int n, m;
    cin >> n >> m;
    vector<Player> v;
    string id, str;
    while (cin >> id)
    {
        Player p = {id, 0, 0};
        for (int i = 1; i <= n; i++)
        {
            cin >> str;
            if (str[0] == '-' || str[0] == '0') continue;
            p.num++;
            int t = 0, j = 0;
            while (j < str.length() && str[j] != '(')
            {
                t = t * 10 + str[j] - '0';
                j++;
            }
            if (j < str.length()) t += (str[j + 1] - '0') * m;
            p.score += t;
        }
        v.push_back(p);
    }
    sort(v.begin(), v.end());
    for (auto p : v)
        cout << setw(10) << p.id << " " << right << setw(2) << p.num << " " << setw(4) << p.score << endl;
    return 0;
}
