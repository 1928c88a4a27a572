// bug: A toy's name is kept in a char, which holds one letter.
#include <iostream>
using namespace std;

struct Toy {
    int face;
    char name;
};
Toy toys[100005];

int main() {
    int n, m, pos = 0;
    cin >> n >> m;
    for (int i = 0; i < n; i++)
        cin >> toys[i].face >> toys[i].name;
    for (int i = 0; i < m; i++) {
        int side, count;
        cin >> side >> count;
        if (side == toys[pos].face)
            pos = (pos - count + n) % n;
        else
            pos = (pos + count) % n;
    }
    cout << toys[pos].name << endl;
    return 0;
}
