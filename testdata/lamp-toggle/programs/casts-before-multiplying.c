// verdict: wrong-answer
// diagnosis: dropped before it is multiplied
#include <stdio.h>
char lit[2000001];
int main(void) {
    int n, t;
    double a;
    scanf("%d", &n);
    while (n--) {
        scanf("%lf %d", &a, &t);
        for (int k = 1; k <= t; k++) {
            int lamp = (int)a * k;
            lit[lamp] ^= 1;
        }
    }
    for (int lamp = 1; lamp < sizeof lit; lamp++)
        if (lit[lamp]) {
            printf("%d", lamp);
            break;
        }
    return 0;
}
