#include <cstdio>
char s[210];
int main() {
    int k, sum = 0;
    char ans = 'A';
    scanf("%s%d", s, &k);
    for (int i = 0; s[i]; i++) {
        if (s[i] >= 'A' && s[i] <= 'Z') {
            int x = s[i + 1] - '0';
            if (s[i + 2] >= '0' && s[i + 2] <= '9') x = x * 10 + s[i + 2] - '0';
            if (sum < k) ans = s[i];
            sum += x;
        }
    }
    printf("%d\n%c\n", sum, ans);
    return 0;
}
