from reader import ints, lines

(t,) = ints(1, 1, 100)
for _ in range(t):
    ints(2, 1, 10**9)
assert not lines
