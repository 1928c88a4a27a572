#include <iostream>
#include <iomanip>
#include <string>
#include <vector>
#include <algorithm>
using namespace std;

struct Student {
    string name;
    int solved = 0;
    int time = 0;
    bool operator<(const Student &o) const {
        if (solved != o.solved) return solved > o.solved;
        if (time != o.time) return time < o.time;
        return name < o.name;
    }
};

int main() {
    int n, m;
    cin >> n >> m;
    vector<Student> all;
    string name;
    while (cin >> name) {
        Student s;
        s.name = name;
        for (int i = 0; i < n; i++) {
            string cell;
            cin >> cell;
            int t = stoi(cell);
            if (t <= 0) continue;
            s.solved++;
            s.time += t;
            size_t p = cell.find('(');
            if (p != string::npos)
                s.time += m * stoi(cell.substr(p + 1));
        }
        all.push_back(s);
    }
    sort(all.begin(), all.end());
    for (auto &s : all) {
        cout << left << setw(10) << s.name << " ";
        cout << setw(2) << s.solved << " ";
        cout << setw(4) << s.time << "\n";
    }
    return 0;
}
