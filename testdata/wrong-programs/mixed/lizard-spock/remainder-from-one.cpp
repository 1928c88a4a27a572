// bug: The cycles are stored from index 1 but read at i modulo the length, so the last gesture of each is read as scissors.
#include <bits/stdc++.h>
using namespace std;
int A[210], B[210];
bool beat(int x, int y) {
	if (x == 0) return y == 2 || y == 3;
	if (x == 1) return y == 0 || y == 3;
	if (x == 2) return y == 1 || y == 4;
	if (x == 3) return y == 2 || y == 4;
	return y == 0 || y == 1;
}
int main() {
	int n, la, lb;
	scanf("%d%d%d", &n, &la, &lb);
	for (int i = 1; i <= la; i++) scanf("%d", &A[i]);
	for (int i = 1; i <= lb; i++) scanf("%d", &B[i]);
	int ans1 = 0, ans2 = 0;
	for (int i = 1; i <= n; i++) {
		int x = A[i % la], y = B[i % lb];
		if (beat(x, y)) ans1++;
		if (beat(y, x)) ans2++;
	}
	printf("%d %d", ans1, ans2);
	return 0;
}
