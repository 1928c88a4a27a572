# bug: It compares the cell's text with the number 0, so a problem never tried counts as solved.
import sys

lines = sys.stdin.read().strip().split('\n')
n, m = map(int, lines[0].split())
res = []
for line in lines[1:]:
    lst = line.split()
    if not lst:
        continue
    cnt = 0
    total = 0
    for x in lst[1:]:
        if x == 0 or x[0] == '-':
            continue
        cnt += 1
        if '(' in x:
            t, k = x[:-1].split('(')
            total += int(t) + int(k) * m
        else:
            total += int(x)
    res.append([lst[0], cnt, total])
res.sort(key=lambda r: (-r[1], r[2], r[0]))
for r in res:
    print('%-10s %2d %4d' % (r[0], r[1], r[2]))
