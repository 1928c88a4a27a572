#include <cstdio>
int main() {
    int n, k, a, b;
    scanf("%d %d %d %d", &n, &k, &a, &b);
    if (k * a <= b) printf("%d\n", n * a);
    else printf("%d\n", n / k * b + n % k * a);
    return 0;
}
