n = int(input())
names = sorted(input().strip() for _ in range(n))
print(names[n // 2], names.count(names[n // 2]))
