from reader import ints, lines

(t,) = ints(1, 1, 20)
for _ in range(t):
    n, budget = ints(2, 0, 10**5)
    assert 1 <= n <= 200
    ints(n, 1, 500)
assert not lines
