#include <stdio.h>
char s[208] = " ";
int main(void) {
    fgets(s + 1, 203, stdin);
    for (int i = 1; s[i]; i++)
        if (s[i - 1] == ' ' && s[i + 1] >= 'A' && s[i + 2] >= 'A') putchar(s[i] & ~32);
    putchar('\n');
    return 0;
}
