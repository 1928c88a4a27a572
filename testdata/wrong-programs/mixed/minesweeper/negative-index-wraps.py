# bug: It relies on IndexError at the edges, but index -1 wraps round to the far side of the field.
n, m = map(int, input().split())
a = [input().strip() for i in range(n)]
for i in range(n):
    s = ''
    for j in range(m):
        if a[i][j] == '*':
            s += '*'
        else:
            cnt = 0
            for x in (i - 1, i, i + 1):
                for y in (j - 1, j, j + 1):
                    try:
                        if a[x][y] == '*':
                            cnt += 1
                    except IndexError:
                        pass
            s += str(cnt)
    print(s)
