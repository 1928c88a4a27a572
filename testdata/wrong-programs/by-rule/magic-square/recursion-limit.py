# bug: One call for each number goes deeper than Python allows on the largest squares.
def place(k, r, c):
    square[r][c] = k
    if k == n * n:
        return
    up = (r - 1) % n
    right = (c + 1) % n
    if square[up][right] == 0:
        place(k + 1, up, right)
    else:
        place(k + 1, r + 1, c)


n = int(input())
square = [[0] * n for i in range(n)]
place(1, 0, n // 2)
for row in square:
    print(*row)
