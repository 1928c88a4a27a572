# bug: The square is made by multiplying a list of one row, so all its rows are the same list.
n = int(input())
square = [[0] * n] * n
row = 0
col = n // 2
for k in range(1, n * n + 1):
    square[row][col] = k
    r = (row - 1) % n
    c = (col + 1) % n
    if square[r][c] == 0:
        row = r
        col = c
    else:
        row = (row + 1) % n
for line in square:
    print(" ".join(map(str, line)))
