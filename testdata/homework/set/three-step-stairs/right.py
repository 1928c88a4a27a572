MOD = 10 ** 9 + 7
n = int(input())
a, b, c = 0, 0, 1
for _ in range(n):
    a, b, c = b, c, (a + b + c) % MOD
print(c)
