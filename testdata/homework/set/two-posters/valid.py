from reader import ints, lines

for _ in range(2):
    x1, y1, x2, y2 = ints(4, 0, 1000)
    assert x1 < x2 and y1 < y2
assert not lines
