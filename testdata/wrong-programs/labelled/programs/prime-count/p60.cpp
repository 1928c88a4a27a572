#include <iostream>
#include <vector>
#include <algorithm>
using namespace std;

vector<int> primes;

bool check(int x) {
    for (int p : primes) {
        if (p * p >= x)
            break;
        if (x % p == 0)
            return false;
    }
    return true;
}

int main() {
    for (int x = 2; x <= 1000000; x++) {
        if (check(x))
            primes.push_back(x);
    }
    int a, b;
    while (cin >> a >> b) {
        auto first = lower_bound(primes.begin(), primes.end(), a);
        auto last = lower_bound(primes.begin(), primes.end(), b);
        cout << last - first << endl;
    }
    return 0;
}
