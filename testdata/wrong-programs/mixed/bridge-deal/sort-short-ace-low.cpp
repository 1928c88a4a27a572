// bug: The ace is given the lowest rank, and the sort leaves out the last card of each hand.
#include <iostream>
#include <algorithm>
#include <map>
#include <string>
using namespace std;
map<char, int> val;
string hand[4][13];
bool cmp(string a, string b)
{
	if (a[0] == b[0]) return val[a[1]] < val[b[1]];
	return val[a[0]] < val[b[0]];
}
void show(string title, int k)
{
	sort(hand[k], hand[k] + 12, cmp);
	cout << title << " player:" << endl;
	for (int r = 1; r <= 5; r++)
	{
		for (int i = 0; i < 13; i++)
		{
			if (r == 1 || r == 5) cout << "+---";
			else if (r == 3) cout << "| " << hand[k][i][0] << ' ';
			else cout << '|' << hand[k][i][1] << ' ' << hand[k][i][1];
		}
		if (r == 1 || r == 5) cout << '+' << endl;
		else cout << '|' << endl;
	}
}
int main()
{
	val['C'] = 1; val['D'] = 2; val['S'] = 3; val['H'] = 4;
	for (char c = '2'; c <= '9'; c++) val[c] = c - '0';
	val['T'] = 10; val['J'] = 11; val['Q'] = 12; val['K'] = 13; val['A'] = 1;
	string d, s1, s2;
	while (cin >> d)
	{
		if (d == "#") break;
		cin >> s1 >> s2;
		s1 += s2;
		int first;
		if (d == "N") first = 1;
		else if (d == "E") first = 2;
		else if (d == "S") first = 3;
		else first = 0;
		for (int i = 0; i < 52; i++)
			hand[(first + i) % 4][i / 4] = s1.substr(i * 2, 2);
		show("South", 2);
		show("West", 3);
		show("North", 0);
		show("East", 1);
		cout << endl;
	}
	return 0;
}
