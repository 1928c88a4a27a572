from reader import lines, text

a = text(r"([01][0-9]|2[0-3]):[0-5][0-9]")
b = text(r"([01][0-9]|2[0-3]):[0-5][0-9]")
assert a < b
assert not lines
