from reader import ints, lines

a, b = ints(2, 1, 10**5)
assert a <= b
assert not lines
