#include <cstdio>
int a[2005], top;
int main() {
    int n, op, mn = 101;
    scanf("%d", &n);
    for (int i = 0; i < n; i++) {
        scanf("%d", &op);
        if (op == 1) scanf("%d", &a[++top]);
        if (op == 2) top--;
        if (op == 3) {
            for (int j = 1; j <= top; j++)
                if (a[j] < mn) mn = a[j];
            printf("%d\n", mn);
        }
    }
    return 0;
}
