# bug: The print is indented into the loop, so the scores are printed after every round.
beats = [[2, 3], [0, 3], [1, 4], [2, 4], [0, 1]]
n, na, nb = map(int, input().split())
a = list(map(int, input().split()))
b = list(map(int, input().split()))
score_a = 0
score_b = 0
for i in range(n):
    x = a[i % na]
    y = b[i % nb]
    if y in beats[x]:
        score_a += 1
    elif x in beats[y]:
        score_b += 1
    print(score_a, score_b)
