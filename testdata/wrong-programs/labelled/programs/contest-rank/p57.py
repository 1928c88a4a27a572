import sys

lines = sys.stdin.read().splitlines()
n, m = map(int, lines[0].split())
table = []
for line in lines[1:]:
    parts = line.split()
    if not parts:
        continue
    solved = 0
    used = 0
    for cell in parts[1:]:
        if "(" in cell:
            t, k = cell[:-1].split("(")
            solved += 1
            used += int(t) + int(k) * 20
        elif int(cell) > 0:
            solved += 1
            used += int(cell)
    table.append({"name": parts[0], "solved": solved, "time": used})

table.sort(key=lambda p: (-p["solved"], p["time"]))
for p in table:
    print(f"{p['name']:<10} {p['solved']:>2} {p['time']:>4}")
