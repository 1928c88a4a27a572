# bug: The call of input prints a prompt before the answer.
n = int(input("Enter the order: "))
square = [[0] * n for i in range(n)]
r = 0
c = n // 2
for k in range(1, n * n + 1):
    square[r][c] = k
    if k % n == 0:
        r = r + 1
    else:
        r = (r - 1) % n
        c = (c + 1) % n
for row in square:
    print(*row)
