from reader import ints, lines

(n,) = ints(1, 1, 10**4)
ints(n, -40, 40)
assert not lines
