n = int(input())
depth = [0]
for f in map(int, input().split()):
    depth.append(depth[f - 1] + 1)
print(max(depth), depth.count(max(depth)))
