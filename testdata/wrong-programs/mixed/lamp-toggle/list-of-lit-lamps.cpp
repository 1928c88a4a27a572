// bug: It searches a list of the lit lamps for every toggle, which is too slow when many are lit at once.
#include <iostream>
#include <vector>
#include <cmath>
using namespace std;

vector<int> on;

void press(int id)
{
    for (int i = 0; i < on.size(); i++)
    {
        if (on[i] == id)
        {
            on.erase(on.begin() + i);
            return;
        }
    }
    on.push_back(id);
}

int main()
{
    int n, t;
    double a;
    cin >> n;
    while (n--)
    {
        cin >> a >> t;
        for (int i = 1; i <= t; i++)
            press(floor(a * i));
    }
    cout << on[0] << endl;
    return 0;
}
