# bug: The path is collected from the goal to the start, and printed in that order.
maze = [list(map(int, input().split())) for i in range(5)]
parent = {(0, 0): None}
queue = [(0, 0)]
while queue:
    x, y = queue.pop(0)
    for nx, ny in [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)]:
        if 0 <= nx < 5 and 0 <= ny < 5 and maze[nx][ny] == 0 and (nx, ny) not in parent:
            parent[(nx, ny)] = (x, y)
            queue.append((nx, ny))
path = []
cell = (4, 4)
while cell is not None:
    path.append(cell)
    cell = parent[cell]
for step in path:
    print(step)
