#include <cstdio>
#include <cstring>
char s[501];
int weight[6] = {1, 3, 2, 6, 4, 5};
int main() {
    int w;
    scanf("%d%s", &w, s);
    int n = strlen(s);
    for (int i = 0; i < n; i++) w += (s[n - 1 - i] - '0') * weight[i % 6];
    while (w > 7) w -= 7;
    printf("%d\n", w);
}
