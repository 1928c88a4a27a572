# verdict: runtime-error
# diagnosis: recursion goes deeper
# fix: setrecursionlimit
n = int(input())
a = [[0] * n for _ in range(n)]
def put(k, r, c):
    a[r][c] = k
    if k < n * n:
        if a[r - 1][(c + 1) % n]: put(k + 1, r + 1, c)
        else: put(k + 1, (r - 1) % n, (c + 1) % n)
put(1, 0, n // 2)
for row in a: print(*row)
