#include <cstdio>
const int N = 100000;
bool no[N + 1] = {true, true};
int ds[N + 1], pre[N + 1];
int main() {
    for (int i = 1; i <= N; i++) {
        if (!no[i])
            for (int j = 2 * i; j <= N; j += i) no[j] = true;
        ds[i] = ds[i / 10] + i % 10;
        pre[i] = pre[i - 1] + (!no[i] && !no[ds[i]]);
    }
    int a, b;
    scanf("%d%d", &a, &b);
    printf("%d\n", pre[b] - pre[a - 1]);
}
