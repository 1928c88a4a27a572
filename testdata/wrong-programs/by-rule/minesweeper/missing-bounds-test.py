# bug: Nothing stops an index of -1, which Python takes for the last row or column.
n, m = map(int, input().split())
field = [input() for i in range(n)]
for i in range(n):
    line = ""
    for j in range(m):
        count = 0
        for dx in (-1, 0, 1):
            for dy in (-1, 0, 1):
                x = i + dx
                y = j + dy
                if x < n and y < m and field[x][y] == "*":
                    count += 1
        if field[i][j] == "*":
            line += "*"
        else:
            line += str(count)
    print(line)
