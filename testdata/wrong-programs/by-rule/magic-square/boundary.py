# bug: The loop stops before the last number is written.
n = int(input())
square = [[0] * n for i in range(n)]
r = 0
c = n // 2
number = 1
while number < n ** 2:
    square[r][c] = number
    number += 1
    if square[(r - 1) % n][(c + 1) % n] == 0:
        r = (r - 1) % n
        c = (c + 1) % n
    else:
        r += 1
for row in square:
    print(*row)
