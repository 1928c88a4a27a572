from reader import ints, lines

ints(1, 1, 10**5)
assert not lines
