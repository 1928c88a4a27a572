from reader import ints, lines

(n,) = ints(1, 2, 1000)
for i, f in enumerate(ints(n - 1, 1, n), 2):
    assert f < i
assert not lines
