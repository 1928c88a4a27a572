#include <cstdio>
int cnt[101], pile[2000], h;
int main() {
    int n, op, x;
    scanf("%d", &n);
    while (n--) {
        scanf("%d", &op);
        if (op == 1) {
            scanf("%d", &x);
            cnt[pile[h++] = x]++;
        } else if (op == 2) {
            cnt[pile[--h]]--;
        } else {
            for (x = 0; !cnt[x]; x++) {}
            printf("%d\n", x);
        }
    }
}
