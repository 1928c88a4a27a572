#include <cstdio>
int a[40];
int main() {
    int n, b, len = 0, sum = 0;
    scanf("%d%d", &n, &b);
    while (n > 0) {
        a[len++] = n % b;
        n /= b;
    }
    for (int i = len - 1; i >= 0; i--) {
        sum += a[i];
        if (a[i] < 10) printf("%d", a[i]);
        else printf("%c", a[i] - 10 + 'A');
    }
    printf("\n%d\n", sum);
    return 0;
}
