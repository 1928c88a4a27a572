#include <stdio.h>
#include <string.h>
#include <ctype.h>

int main(void) {
    char text[128];
    int k;
    scanf("%d\n", &k);
    fgets(text, sizeof text, stdin);
    k = k % 26;
    int len = strlen(text);
    for (int i = 0; i < len; i++) {
        if (islower(text[i])) {
            text[i] += k;
            if (text[i] > 'z')
                text[i] -= 26;
        } else if (isupper(text[i])) {
            text[i] += k;
            if (text[i] > 'Z')
                text[i] -= 26;
        }
    }
    printf("%s", text);
    return 0;
}
