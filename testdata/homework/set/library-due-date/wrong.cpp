#include <cstdio>
int mon[13] = {0, 31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
int main() {
    int y, m, d, k;
    scanf("%d %d %d %d", &y, &m, &d, &k);
    if ((y % 4 == 0 && y % 100 != 0) || y % 400 == 0) mon[2] = 29;
    d += k;
    while (d > mon[m]) {
        d -= mon[m];
        m++;
        if (m == 13) {
            m = 1;
            y++;
        }
    }
    printf("%d-%02d-%02d\n", y, m, d);
    return 0;
}
