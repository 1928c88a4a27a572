// bug: The score is passed by value, so the function adds to its own copy.
#include <iostream>
using namespace std;

int win[5][5] = {
    {0, 0, 1, 1, 0},
    {1, 0, 0, 1, 0},
    {0, 1, 0, 0, 1},
    {0, 0, 1, 0, 1},
    {1, 1, 0, 0, 0},
};

void award(int mine, int theirs, int score) {
    if (win[mine][theirs]) score++;
}

int main() {
    int n, na, nb, a[205], b[205];
    int sa = 0, sb = 0;
    cin >> n >> na >> nb;
    for (int i = 0; i < na; i++) cin >> a[i];
    for (int i = 0; i < nb; i++) cin >> b[i];
    for (int i = 0; i < n; i++) {
        award(a[i % na], b[i % nb], sa);
        award(b[i % nb], a[i % na], sb);
    }
    cout << sa << " " << sb << endl;
    return 0;
}
