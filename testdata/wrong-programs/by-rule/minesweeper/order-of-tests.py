# bug: A neighbour is looked at before the test that it is inside the field.
n, m = map(int, input().split())
field = [input() for i in range(n)]
for i in range(n):
    line = ""
    for j in range(m):
        count = 0
        for x in (i - 1, i, i + 1):
            for y in (j - 1, j, j + 1):
                if field[x][y] == "*" and 0 <= x < n and 0 <= y < m:
                    count += 1
        if field[i][j] == "*":
            line += "*"
        else:
            line += str(count)
    print(line)
