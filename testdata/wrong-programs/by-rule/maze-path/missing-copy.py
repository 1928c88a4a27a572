# bug: The list of paths keeps the working path itself, which the search then empties.
maze = [list(map(int, input().split())) for i in range(5)]
path = []
found = []


def walk(x, y):
    if x < 0 or x > 4 or y < 0 or y > 4 or maze[x][y] == 1 or (x, y) in path:
        return
    path.append((x, y))
    if x == 4 and y == 4:
        found.append(path)
    else:
        walk(x + 1, y)
        walk(x, y + 1)
        walk(x - 1, y)
        walk(x, y - 1)
    path.pop()


walk(0, 0)
for step in min(found, key=len):
    print(step)
