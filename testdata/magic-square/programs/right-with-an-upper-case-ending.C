// verdict: accepted
#include <cstdio>
using namespace std;
int main() {
    int n;
    scanf("%d", &n);
    for (int r = 0; r < n; r++) {
        for (int c = 0; c < n; c++) printf(c ? " %d" : "%d", n * ((r + c + 1 + n / 2) % n) + (r + 2 * c + 1) % n + 1);
        printf("\n");
    }
    return 0;
}
