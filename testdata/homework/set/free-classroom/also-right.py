length, n = map(int, input().split())
points = [0, length]
for _ in range(n):
    points += map(int, input().split())
points.sort()
print(max(points[i + 1] - points[i] for i in range(0, len(points), 2)))
