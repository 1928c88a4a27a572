#include <stdio.h>

struct runner {
    char name[20];
    int total;
    double mean;
};

int main()
{
    struct runner r[50], tmp;
    int n, i, j, x, y, z;
    scanf("%d", &n);
    for (i = 0; i < n; i++) {
        scanf("%s %d %d %d", r[i].name, &x, &y, &z);
        r[i].total = x + y + z;
        r[i].mean = r[i].total / 3;
    }
    for (i = 0; i < n - 1; i++) {
        for (j = 0; j < n - 1 - i; j++) {
            if (r[j].total > r[j + 1].total) {
                tmp = r[j];
                r[j] = r[j + 1];
                r[j + 1] = tmp;
            }
        }
    }
    for (i = 0; i < n; i++) {
        int h = r[i].total / 3600;
        int m = r[i].total / 60;
        int s = r[i].total % 60;
        printf("%d. %s %d:%02d:%02d %.2f\n", i + 1, r[i].name, h, m, s, r[i].mean);
    }
    return 0;
}
