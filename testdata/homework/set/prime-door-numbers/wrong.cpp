#include <cstdio>
int zs(int x) {
    for (int i = 2; i * i <= x; i++)
        if (x % i == 0) return 0;
    return 1;
}
int he(int x) {
    int s = 0;
    while (x) {
        s += x % 10;
        x /= 10;
    }
    return s;
}
int main() {
    int a, b, cnt = 0;
    scanf("%d%d", &a, &b);
    for (int i = a; i <= b; i++)
        if (zs(i) && zs(he(i))) cnt++;
    printf("%d", cnt);
    return 0;
}
