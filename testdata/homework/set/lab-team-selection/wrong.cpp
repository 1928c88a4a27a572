#include <iostream>
using namespace std;
struct node {
    int id, bi, ji, sum;
} a[510];
int main() {
    int n, k;
    cin >> n >> k;
    for (int i = 1; i <= n; i++) {
        cin >> a[i].id >> a[i].bi >> a[i].ji;
        a[i].sum = a[i].bi + a[i].ji;
    }
    for (int i = 1; i < n; i++)
        for (int j = 1; j <= n - i; j++)
            if (a[j].sum < a[j + 1].sum || (a[j].sum == a[j + 1].sum && a[j].ji < a[j + 1].ji))
                swap(a[j], a[j + 1]);
    for (int i = 1; i <= k; i++) cout << a[i].id << " " << a[i].sum << endl;
    return 0;
}
