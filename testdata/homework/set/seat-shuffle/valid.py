from reader import ints, lines

n, k = ints(2, 0, 1000)
assert 1 <= n <= 100
assert len(set(ints(n, 1, n))) == n
assert not lines
