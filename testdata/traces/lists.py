# input: 2 3 / 4 1 5
class Counter:
    def __init__(self):
        self.count = 0


def bump(counter, by=1):
    global calls
    calls += 1
    counter.count += by
    return counter.count


calls = 0
rows, columns = map(int, input().split())
values = [int(word) for word in input().split()]
grid = [[0] * columns for _ in range(rows)]
values.sort()
values[0], values[-1] = values[-1], values[0]
seen, counter = {}, Counter()
for place, value in enumerate(values[:2]):
    grid[place][1] = bump(counter, value)
    if value in seen: continue
    seen[value] = place
try:
    input()
except EOFError:
    total = 0
for k in range(100):
    total += k
print(f"{total} {grid[1][1]:>3}", calls)
