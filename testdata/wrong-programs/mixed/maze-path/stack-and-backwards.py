# bug: It takes cells from the end of the queue instead of the front, and prints the path from goal to start.
maze = []
for i in range(5):
    maze.append(list(map(int, input().split())))

father = {(0, 0): None}
q = [(0, 0)]
while len(q) > 0:
    x, y = q.pop()
    if x == 4 and y == 4:
        break
    for nx, ny in [(x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1)]:
        if 0 <= nx < 5 and 0 <= ny < 5:
            if maze[nx][ny] == 0 and (nx, ny) not in father:
                father[(nx, ny)] = (x, y)
                q.append((nx, ny))

path = []
p = (4, 4)
while p != None:
    path.append(p)
    p = father[p]
for p in path:
    print(p)
