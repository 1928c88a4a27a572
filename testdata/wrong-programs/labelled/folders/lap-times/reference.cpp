#include <cstdio>
char name[40][16];
int total[40];
int main() {
    int n, x, y, z, place = 0;
    scanf("%d", &n);
    for (int i = 0; i < n; i++) {
        scanf("%15s %d %d %d", name[i], &x, &y, &z);
        total[i] = x + y + z;
    }
    for (int t = 3; t <= 9000; t++)
        for (int i = 0; i < n; i++)
            if (total[i] == t)
                printf("%d. %s %d:%02d:%02d %.2f\n", ++place, name[i], t / 3600, t / 60 % 60, t % 60, t / 3.0);
}
