#include <cstdio>
int main() {
    int k;
    char s[100];
    scanf("%d %99[^\n]", &k, s);
    for (char *p = s; *p; p++) {
        if (*p >= 'a' && *p <= 'z') *p = 'a' + (*p - 'a' + k) % 26;
        else if (*p >= 'A' && *p <= 'Z') *p = 'A' + (*p - 'A' + k) % 26;
    }
    puts(s);
}
