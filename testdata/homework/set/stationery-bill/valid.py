from reader import ints, lines, text

(n,) = ints(1, 1, 50)
for _ in range(n):
    p, c = text(r"(0|[1-9][0-9]*)\.[0-9]{2} +[1-9][0-9]*").split()
    assert 1 <= int(p.replace(".", "")) <= 20000
    assert int(c) <= 100
assert not lines
