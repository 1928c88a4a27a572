#include <cstdio>
char s[200];
int main() {
    int k;
    scanf("%d ", &k);
    fgets(s, 200, stdin);
    for (int i = 0; s[i] != '\0'; i++) {
        if (s[i] >= 'a' && s[i] <= 'z') s[i] = (s[i] - 'a' - k + 26) % 26 + 'a';
        else if (s[i] >= 'A' && s[i] <= 'Z') s[i] = (s[i] - 'A' - k + 26) % 26 + 'A';
    }
    printf("%s", s);
    return 0;
}
