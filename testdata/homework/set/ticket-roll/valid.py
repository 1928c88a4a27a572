from reader import ints, lines

ints(4, 1, 10000)
assert not lines
