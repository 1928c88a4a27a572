#include <iostream>
#include <string>
using namespace std;

string convert(int n, int b) {
    int d = n % b;
    string last(1, d < 10 ? '0' + d : 'A' + d - 10);
    if (n < b)
        return last;
    return convert(n / b, b) + last;
}

unsigned digitSum(int n, int b) {
    unsigned s = 0;
    while (n != 0) {
        s += n % b;
        n / b;
    }
    return s;
}

int main() {
    int n, b;
    while (cin >> n >> b) {
        cout << convert(n, b) << " " << digitSum(n, b) << endl;
    }
    return 0;
}
