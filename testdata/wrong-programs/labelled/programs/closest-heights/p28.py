def read_heights():
    input()
    return sorted(map(int, input().split()))


heights = read_heights()
shortest = heights[0]
second = heights[1]
gap = second - shortest

pairs = 0
for low, high in zip(heights, heights[1:]):
    if high - low == gap:
        pairs += 1

print(gap, pairs)
