from reader import ints, lines

n, m = ints(2, 1, 30000)
assert n <= 10000
assert 2 * n <= m <= 3 * n
assert not lines
