// input: 3 / 5 2 9 / abc
#include <stdio.h>
#include <string.h>
#define rep(i, n) for (int i = 0; i < n; i++)
struct point { int x, y; } corner;
const int base = 10;

int half(double value) { return value / 2; }

void swap(int *a, int *b) {
    int kept = *a;
    *a = *b, *b = kept;
}

int main(void) {
    int n, top = 0;
    char word[8];
    scanf("%d", &n);
    int a[n], stack[4];
    rep(i, n) scanf("%d", &a[i]);
    scanf("%s", word);
    if (a[0] > a[1]) swap(&a[0], &a[1]);
    stack[top++] = a[2] + base;
    corner.x = half(stack[0]);
    word[strlen(word) - 1] = 'Z';
    float third = 1 / 3.0;
    switch (n) {
    case 3: printf("%d %s\n", corner.x, word); break;
    default: puts("other");
    }
    do n -= 2; while (n > 0);
    return 0;
}
