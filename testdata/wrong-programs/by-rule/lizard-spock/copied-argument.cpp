// bug: The score is passed by value, so the function adds to its own copy.
#include <iostream>
#include <vector>
using namespace std;

void award(int x, int y, int score) {
    if (x == 0 && (y == 2 || y == 3)) score++;
    if (x == 1 && (y == 0 || y == 3)) score++;
    if (x == 2 && (y == 1 || y == 4)) score++;
    if (x == 3 && (y == 2 || y == 4)) score++;
    if (x == 4 && (y == 0 || y == 1)) score++;
}

int main() {
    int n, na, nb, sa = 0, sb = 0;
    cin >> n >> na >> nb;
    vector<int> a(na), b(nb);
    for (int i = 0; i < na; i++) cin >> a[i];
    for (int i = 0; i < nb; i++) cin >> b[i];
    for (int i = 0; i < n; i++) {
        award(a[i % na], b[i % nb], sa);
        award(b[i % nb], a[i % na], sb);
    }
    cout << sa << " " << sb << endl;
    return 0;
}
