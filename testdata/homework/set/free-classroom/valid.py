from reader import ints, lines

length, n = ints(2, 1, 10**9)
assert n <= 1000
last = 0
for s, t in sorted(ints(2, 0, length) for _ in range(n)):
    assert last <= s < t
    last = t
assert not lines
