from reader import ints, lines

n, k = ints(2, 1, 500)
assert k <= n
seen = set()
for _ in range(n):
    number, a, b = ints(3, 0, 9999)
    assert number >= 1 and number not in seen
    assert a <= 100 and b <= 100
    seen.add(number)
assert not lines
