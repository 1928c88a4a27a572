#include <iostream>
#include <string>
#include <vector>
using namespace std;

class Field {
public:
    int rows, cols;
    vector<string> cell;
    void read() {
        cin >> rows >> cols;
        cell.resize(rows);
        for (string &s : cell)
            cin >> s;
    }
    bool mine(int r, int c) {
        if (r < 0 || r >= rows)
            return false;
        if (c < 0 || c >= rows)
            return false;
        return cell[r][c] == '*';
    }
    int around(int r, int c) {
        int total = 0;
        for (int i = r - 1; i <= r + 1; i++)
            for (int j = c - 1; j <= c + 1; j++)
                total += mine(i, j);
        return total;
    }
};

int main() {
    Field f;
    f.read();
    for (int r = 0; r < f.rows; r++) {
        for (int c = 0; c < f.cols; c++) {
            if (f.cell[r][c] == '*')
                cout << '*';
            else
                cout << f.around(r, c);
        }
        cout << endl;
    }
}
