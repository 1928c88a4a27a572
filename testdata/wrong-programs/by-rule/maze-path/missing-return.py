# bug: The function calls itself to go on along the path, but does not return what that call gives.
def trace(cell, path):
    path = [cell] + path
    if cell == (0, 0):
        return path
    trace(parent[cell], path)


maze = [list(map(int, input().split())) for i in range(5)]
parent = {(0, 0): None}
queue = [(0, 0)]
while queue:
    x, y = queue.pop(0)
    for nx, ny in [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)]:
        if 0 <= nx < 5 and 0 <= ny < 5 and maze[nx][ny] == 0 and (nx, ny) not in parent:
            parent[(nx, ny)] = (x, y)
            queue.append((nx, ny))
for step in trace((4, 4), []):
    print(step)
