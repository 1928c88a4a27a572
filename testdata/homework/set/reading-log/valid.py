from reader import ints, lines

n, q = ints(2, 1, 10**5)
ints(n, 0, 10**6)
for _ in range(q):
    left, right = ints(2, 1, n)
    assert left <= right
assert not lines
