// bug: It makes n moves instead of m, and takes the facing of toy i instead of the current toy.
#include <iostream>
#include <vector>
#include <string>
using namespace std;

struct toy {
	int dir;
	string s;
};

int main() {
	int n, m;
	cin >> n >> m;
	vector<toy> t(n);
	for (int i = 0; i < n; i++) {
		cin >> t[i].dir >> t[i].s;
	}
	int p = 0;
	for (int i = 0; i < n; i++) {
		int x = 0, y = 0;
		cin >> x >> y;
		if (t[i].dir + x == 1) {
			p = (p + y) % n;
		} else {
			p = (p + n - y) % n;
		}
	}
	cout << t[p].s << endl;
	return 0;
}
