#include <iostream>
#include <map>
#include <string>
using namespace std;
map<string, int> mp;
int main()
{
    int n;
    cin >> n;
    while (n--)
    {
        string w;
        cin >> w;
        mp[w]++;
    }
    string top;
    int mx = 0;
    for (map<string, int>::iterator it = mp.begin(); it != mp.end(); it++)
    {
        if (it->second >= mx)
        {
            mx = it->second;
            top = it->first;
        }
    }
    cout << mp.size() << endl;
    cout << top << " " << mx << endl;
    return 0;
}
