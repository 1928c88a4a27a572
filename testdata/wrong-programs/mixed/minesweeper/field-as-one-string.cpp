// bug: It joins the rows into one string and finds neighbours by offsets, so the end of a row touches the start of the next.
#include <iostream>
#include <string>
using namespace std;

int main()
{
    int n, m;
    cin >> n >> m;
    string all, row;
    while (cin >> row)
        all += row;
    int len = all.size();
    int off[8] = {-m - 1, -m, -m + 1, -1, 1, m - 1, m, m + 1};
    for (int p = 0; p < len; p++)
    {
        if (all[p] == '?')
        {
            all[p] = '0';
            for (int d : off)
            {
                if (p + d >= 0 && p + d < len && all[p + d] == '*')
                    all[p]++;
            }
        }
    }
    for (int i = 0; i < n; i++)
        cout << all.substr(i * m, m) << endl;
    return 0;
}
