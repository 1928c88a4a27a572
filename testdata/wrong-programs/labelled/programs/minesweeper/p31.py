n, m = [int(x) for x in input().split()]
board = []
for i in range(n):
    board.append(input().strip())

for i in range(n):
    line = ""
    for j in range(m):
        if board[i][j] == "*":
            line += "*"
            continue
        mines = 0
        for di in [-1, 0, 1]:
            for dj in [-1, 0, 1]:
                try:
                    if board[i + di][j + dj] == "*":
                        mines += 1
                except IndexError:
                    pass
        line += str(mines)
    print(line)
