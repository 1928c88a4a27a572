from reader import ints, lines, text

ints(1, 1, 7)
text(r"[1-9][0-9]{0,499}")
assert not lines
