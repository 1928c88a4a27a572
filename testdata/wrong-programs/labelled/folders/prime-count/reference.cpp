#include <cstdio>
const int N = 1000000;
bool crossed[N + 1];
int upto[N + 1];
int main() {
    for (int i = 2; i <= N; i++) {
        upto[i] = upto[i - 1] + !crossed[i];
        if (!crossed[i] && i <= 1000)
            for (int j = i * i; j <= N; j += i) crossed[j] = true;
    }
    int a, b;
    while (scanf("%d %d", &a, &b) == 2) printf("%d\n", upto[b] - upto[a - 1]);
}
