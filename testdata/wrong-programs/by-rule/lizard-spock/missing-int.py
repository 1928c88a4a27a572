# bug: The gestures are kept as the text that was read, and then used as numbers.
beats = [[2, 3], [0, 3], [1, 4], [2, 4], [0, 1]]
n, na, nb = map(int, input().split())
a = input().split()
b = input().split()
score_a = 0
score_b = 0
for i in range(n):
    x, y = a[i % na], b[i % nb]
    if y in beats[x]:
        score_a += 1
    elif x in beats[y]:
        score_b += 1
print(score_a, score_b)
