import sys

data = iter(sys.stdin.read().split())
n = int(next(data))
m = int(next(data))
toll = [[int(next(data)) for j in range(m)] for i in range(n)]

cost = [[0] * (m + 1) for i in range(n + 1)]
cost[0][1] = 0
for i in range(1, n + 1):
    for j in range(1, m + 1):
        above = cost[i - 1][j]
        left = cost[i][j - 1]
        cost[i][j] = min(above, left) + toll[i - 1][j - 1]

print(cost[n][m])
