// bug: Only the first puzzle is read and solved.
#include <stdio.h>

int main() {
    int a, b, c;
    scanf("%d %d %d", &a, &b, &c);
    int inB = 0;
    while (inB != c) {
        printf("fill A\npour A B\n");
        inB += a;
        if (inB > b) {
            printf("empty B\npour A B\n");
            inB -= b;
        }
    }
    printf("success\n");
    return 0;
}
