n, m = map(int, input().split())
room = "#" * (m + 1)
for _ in range(n):
    room += input().strip() + "#"
room += "#" * (m + 1)
step = {"U": -m - 1, "D": m + 1, "L": -1, "R": 1}
p = room.index("S")
seen = {p}
for c in input().strip():
    if room[p + step[c]] != "#":
        p += step[c]
        seen.add(p)
print(len(seen))
