from reader import ints, lines

y, m, d = ints(3, 1, 2200)
assert y >= 1900 and m <= 12
leap = y % 400 == 0 or (y % 4 == 0 and y % 100 != 0)
assert d <= [31, 28 + leap, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31][m - 1]
ints(1, 1, 1000)
assert not lines
