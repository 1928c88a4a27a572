#include <cstdio>
char m[50][50];
int main() {
    int r, c, fence = 0;
    scanf("%d%d", &r, &c);
    for (int i = 1; i <= r; i++) scanf("%s", m[i] + 1);
    for (int i = 1; i <= r; i++)
        for (int j = 1; j <= c; j++) {
            if (m[i][j] != 'W') continue;
            if (i == 1 || m[i - 1][j] == '.') fence++;
            if (i == r || m[i + 1][j] == '.') fence++;
            if (j == 1 || m[i][j - 1] == '.') fence++;
            if (j == r || m[i][j + 1] == '.') fence++;
        }
    printf("%d\n", fence);
    return 0;
}
