from reader import ints, lines, text

r, c = ints(2, 1, 40)
for _ in range(r):
    assert len(text(r"[W.]+")) == c
assert not lines
