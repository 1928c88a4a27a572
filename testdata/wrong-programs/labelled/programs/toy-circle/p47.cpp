#include <iostream>
#include <string>
using namespace std;
int dir[100005];
string nm[100005];
int main()
{
    int n, m;
    cin >> n >> m;
    for (int i = 0; i < n; i++)
        cin >> dir[i] >> nm[i];
    int pos = 0;
    for (int i = 0; i < m; i++)
    {
        int a, s;
        cin >> a >> s;
        int step = (a == dir[pos]) ? n - 1 : 1;
        for (int j = 0; j < s; j++)
        {
            pos = (pos + step) % n;
        }
    }
    cout << nm[pos] << endl;
    return 0;
}
