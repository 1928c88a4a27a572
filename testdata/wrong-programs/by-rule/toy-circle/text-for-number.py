# bug: The way a toy faces is kept as text, and then compared with a number.
n, m = map(int, input().split())
faces = []
names = []
for i in range(n):
    face, name = input().split()
    faces.append(face)
    names.append(name)
pos = 0
for i in range(m):
    side, count = map(int, input().split())
    if faces[pos] == side:
        pos = (pos - count) % n
    else:
        pos = (pos + count) % n
print(names[pos])
