from reader import ints, lines

n, m = ints(2, 1, 50000)
x = ints(n, 0, 10**9)
assert x == sorted(set(x))
for _ in range(m):
    ints(1, 0, 10**9)
assert not lines
