from reader import ints, lines, text

n, m = ints(2, 1, 50)
grid = [text(r"[.#S]+") for _ in range(n)]
assert all(len(row) == m for row in grid)
assert "".join(grid).count("S") == 1
text(r"[UDLR]{1,1000}")
assert not lines
