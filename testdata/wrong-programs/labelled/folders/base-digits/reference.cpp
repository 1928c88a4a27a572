#include <cstdio>
int show(int n, int b) {
    int sum = n >= b ? show(n / b, b) : 0;
    putchar("0123456789ABCDEF"[n % b]);
    return sum + n % b;
}
int main() {
    int n, b;
    while (scanf("%d %d", &n, &b) == 2) printf(" %d\n", show(n, b));
}
