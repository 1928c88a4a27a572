n, m, k = map(int, input().split())
rows = []
for _ in range(n):
    a = list(map(int, input().split()))
    rows.append([sum(a[j:j + k]) for j in range(m - k + 1)])
print(max(sum(col[i:i + k]) for col in zip(*rows) for i in range(n - k + 1)))
