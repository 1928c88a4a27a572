from reader import ints, lines

n, b = ints(2, 0, 2**31 - 1)
assert 2 <= b <= 16
assert not lines
