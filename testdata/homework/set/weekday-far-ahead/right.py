w = int(input())
n = int(input())
print((w - 1 + n) % 7 + 1)
