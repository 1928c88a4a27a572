#include <iostream>
#include <string>
using namespace std;
int main() {
    string s;
    getline(cin, s);
    int start = 0, n = s.length();
    for (int i = 0; i < n; i++) {
        if (s[i] == ' ' || i == n - 1) {
            if (i - start >= 3) {
                char c = s[start];
                if (c >= 'a') c -= 32;
                cout << c;
            }
            start = i + 1;
        }
    }
    return 0;
}
