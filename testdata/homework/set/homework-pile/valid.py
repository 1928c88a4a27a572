from reader import ints, lines, text

(n,) = ints(1, 2, 2000)
height = asked = 0
for _ in range(n):
    op = text(r"1 (100|[1-9]?[0-9])|2|3")
    if op[0] == "1":
        height += 1
    else:
        assert height > 0
        height -= op == "2"
        asked += op == "3"
assert asked > 0
assert not lines
