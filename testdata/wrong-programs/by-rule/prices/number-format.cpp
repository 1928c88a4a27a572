#include <iostream>
using namespace std;

int main() {
    int cents, count;
    cin >> cents >> count;
    cout << cents / 100.0 / count << " each" << endl;
}
