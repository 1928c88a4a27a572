from reader import ints, lines

n, m, k = ints(3, 1, 60)
assert k <= min(n, m)
for _ in range(n):
    ints(m, -1000, 1000)
assert not lines
