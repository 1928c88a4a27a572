from reader import lines, text

s = text(r"[A-Za-z]+( [A-Za-z]+)*")
assert len(s) <= 200
assert any(len(word) >= 3 for word in s.split())
assert not lines
