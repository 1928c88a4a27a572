# bug: The function adds to the two scores without declaring them global.
beats = [[2, 3], [0, 3], [1, 4], [2, 4], [0, 1]]
score_a = 0
score_b = 0


def play(x, y):
    if y in beats[x]:
        score_a += 1
    elif x in beats[y]:
        score_b += 1


n, na, nb = map(int, input().split())
a = list(map(int, input().split()))
b = list(map(int, input().split()))
for i in range(n):
    play(a[i % na], b[i % nb])
print(score_a, score_b)
