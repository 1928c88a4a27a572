#include <iostream>
#include <cstdio>
#include <string>
using namespace std;

string who[45];
int secs[45];

int main() {
    int n;
    cin >> n;
    for (int i = 1; i <= n; i++) {
        cin >> who[i];
        for (int lap = 0; lap < 3; lap++) {
            int x;
            cin >> x;
            secs[i] += x;
        }
    }
    for (int i = 2; i <= n; i++) {
        int j = i;
        while (j > 1 && secs[j] < secs[j - 1]) {
            swap(secs[j], secs[j - 1]);
            j--;
        }
    }
    for (int i = 1; i <= n; i++) {
        printf("%d. %s ", i, who[i].c_str());
        printf("%d:%02d:%02d ", secs[i] / 3600, secs[i] % 3600 / 60, secs[i] % 60);
        printf("%.2lf\n", secs[i] / 3.0);
    }
    return 0;
}
