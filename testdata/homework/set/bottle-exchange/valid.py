from reader import ints, lines

count = 0
while ints(1, 0, 10**6) != [0]:
    count += 1
assert 1 <= count <= 100
assert not lines
