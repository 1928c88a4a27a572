import re

from reader import ints, lines, text

s = text(r"([A-Z][1-9][0-9]{0,2})+")
assert len(s) <= 200
ints(1, 1, sum(map(int, re.findall(r"[0-9]+", s))))
assert not lines
