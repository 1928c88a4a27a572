from collections import deque

maze = [list(map(int, input().split())) for _ in range(5)]
came_from = {(0, 0): None}
todo = deque([(0, 0)])
while todo:
    r, c = todo.pop()
    if (r, c) == (4, 4):
        break
    for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
        if 0 <= nr < 5 and 0 <= nc < 5:
            if maze[nr][nc] == 0 and (nr, nc) not in came_from:
                came_from[(nr, nc)] = (r, c)
                todo.append((nr, nc))

path = []
cell = (4, 4)
while cell is not None:
    path.append(cell)
    cell = came_from[cell]
for r, c in reversed(path):
    print(f"({r}, {c})")
