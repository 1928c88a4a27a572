import sys

n, m, *ends = map(int, sys.stdin.read().split())
print(n * (n - 1) // 2 - m)
print(max(range(1, n + 1), key=ends.count))
