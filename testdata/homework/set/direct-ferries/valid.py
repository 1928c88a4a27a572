from reader import ints, lines

n, m = ints(2, 0, 4950)
assert 2 <= n <= 100 and m <= n * (n - 1) // 2
seen = set()
for _ in range(m):
    u, v = sorted(ints(2, 1, n))
    assert u != v and (u, v) not in seen
    seen.add((u, v))
assert not lines
