#include <iostream>
#include <vector>
#include <algorithm>
using namespace std;

int main()
{
    int n;
    cin >> n;
    vector<int> v(n);
    for (int i = 0; i < n; i++)
        cin >> v[i];
    long long answer = *max_element(v.begin(), v.end());
    long long streak = 0;
    for (int x : v)
    {
        if (x < 0)
        {
            streak = 0;
        }
        else
        {
            streak += x;
            answer = max(answer, streak);
        }
    }
    cout << answer << endl;
    return 0;
}
