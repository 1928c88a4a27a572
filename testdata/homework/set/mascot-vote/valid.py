from reader import ints, lines, text

(n,) = ints(1, 1, 1000)
names = [text(r"[a-z]{1,15}") for _ in range(n)]
assert 2 * max(map(names.count, names)) > n
assert not lines
