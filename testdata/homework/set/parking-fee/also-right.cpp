#include <cstdio>
int main() {
    int h, m, eh, em, used = 0, fee = 0;
    scanf("%d:%d %d:%d", &h, &m, &eh, &em);
    while (h != eh || m != em) {
        if (used % 60 == 0 && fee < 40) fee += 4;
        used++;
        if (++m == 60) {
            m = 0;
            h++;
        }
    }
    printf("%d\n", used > 30 ? fee : 0);
}
