from reader import ints, lines

assert 1 <= len(lines) <= 200
while lines:
    ints(3, 1, 10000)
assert not lines
