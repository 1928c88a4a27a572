#include <iostream>
#include <algorithm>
#include <string>
using namespace std;
struct card
{
    char s, r;
} c[4][13];
int val(char r)
{
    if (r == 'T') return 10;
    if (r == 'J') return 11;
    if (r == 'Q') return 12;
    if (r == 'K') return 13;
    if (r == 'A') return 14;
    return r - '0';
}
bool cmp(card a, card b)
{
    if (a.s != b.s)
        return a.s < b.s;
    return val(a.r) < val(b.r);
}
int main()
{
    string nm[4] = {"South", "West", "North", "East"};
    string d, s1, s2;
    while (cin >> d)
    {
        if (d == "#") break;
        cin >> s1 >> s2;
        s1 += s2;
        int st = 0;
        while (nm[st][0] != d[0]) st++;
        for (int i = 0; i < 52; i++)
        {
            int p = (st + i) % 4;
            c[p][i / 4].s = s1[2 * i];
            c[p][i / 4].r = s1[2 * i + 1];
        }
        for (int p = 0; p < 4; p++)
        {
            sort(c[p], c[p] + 13, cmp);
            string e = "+", a = "|", b = "|";
            for (int i = 0; i < 13; i++)
            {
                e += "---+";
                a = a + c[p][i].r + " " + c[p][i].r + "|";
                b = b + " " + c[p][i].s + " |";
            }
            cout << nm[p] << " player:" << endl;
            cout << e << endl << a << endl << b << endl << a << endl << e << endl;
        }
        cout << endl;
    }
    return 0;
}
