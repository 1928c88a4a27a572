# bug: The range stops before the last number.
n = int(input())
square = [[0] * n for i in range(n)]
r = 0
c = n // 2
for k in range(1, n * n):
    square[r][c] = k
    up = (r - 1) % n
    right = (c + 1) % n
    if square[up][right] == 0:
        r = up
        c = right
    else:
        r += 1
for row in square:
    print(*row)
