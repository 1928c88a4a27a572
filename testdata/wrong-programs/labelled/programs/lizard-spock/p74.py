def beats(x, y):
    if x == 0:
        return y == 2 or y == 3
    elif x == 1:
        return y == 0 or y == 3
    elif x == 2:
        return y == 1 or 4
    elif x == 3:
        return y == 2 or y == 4
    else:
        return y == 0 or y == 1


n, na, nb = map(int, input().split())
A = list(map(int, input().split()))
B = list(map(int, input().split()))
score_a = score_b = 0
for i in range(n):
    x = A[i % na]
    y = B[i % nb]
    if x == y:
        continue
    if beats(x, y):
        score_a += 1
    else:
        score_b += 1
print(score_a, score_b)
