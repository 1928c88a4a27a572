# bug: The facing is kept as text and compared with a number, so every move goes counter-clockwise.
n, m = map(int, input().split())
face = []
job = []
for i in range(n):
    f, name = input().split()
    face.append(f)
    job.append(name)

pos = 0
for i in range(m):
    side, step = map(int, input().split())
    if face[pos] == side:
        pos -= step
    else:
        pos += step
    pos %= n
print(job[pos])
