// bug: Among contestants with as many problems solved, the longer time is ranked first.
#include <stdio.h>
#include <string.h>

struct Player {
    char name[16];
    int solved, time;
} p[1005];

int better(struct Player a, struct Player b) {
    if (a.solved != b.solved) return a.solved > b.solved;
    if (a.time != b.time) return a.time > b.time;
    return strcmp(a.name, b.name) < 0;
}

int main() {
    int n, m, count = 0;
    char cell[20];
    scanf("%d %d", &n, &m);
    while (scanf("%s", p[count].name) == 1) {
        for (int i = 0; i < n; i++) {
            int t = 0, k = 0;
            scanf("%s", cell);
            sscanf(cell, "%d(%d)", &t, &k);
            if (t > 0) {
                p[count].solved++;
                p[count].time += t + k * m;
            }
        }
        count++;
    }
    for (int i = 0; i < count; i++) {
        for (int j = i + 1; j < count; j++) {
            if (better(p[j], p[i])) {
                struct Player temp = p[i];
                p[i] = p[j];
                p[j] = temp;
            }
        }
        printf("%-10s %2d %4d\n", p[i].name, p[i].solved, p[i].time);
    }
    return 0;
}
