from reader import ints, lines, text

ints(1, 0, 100)
s = text(r"[A-Za-z0-9 .,!?]{1,120}")
assert s == s.strip()
assert not lines
