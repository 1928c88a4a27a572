#include <cstdio>
bool wall[1000][1000];
int main() {
    int area = 0;
    for (int k = 0; k < 2; k++) {
        int a, b, c, d;
        scanf("%d%d%d%d", &a, &b, &c, &d);
        for (int x = a; x < c; x++)
            for (int y = b; y < d; y++) {
                area += !wall[x][y];
                wall[x][y] = true;
            }
    }
    printf("%d\n", area);
}
