# bug: It builds a magic square by folding in a diamond of numbers, which is not the square the statement describes.
n = int(input())
size = 2 * n - 1
big = [[0 for j in range(size)] for i in range(size)]
num = 1
# 先斜着排
for i in range(n):
    for j in range(n):
        big[i + j][n - 1 - i + j] = num
        num += 1
# 再把外面的移进来
h = n // 2
ans = [[0 for j in range(n)] for i in range(n)]
for i in range(size):
    for j in range(size):
        if big[i][j] != 0:
            ans[(i - h) % n][(j - h) % n] = big[i][j]
for i in range(n):
    print(*ans[i])
