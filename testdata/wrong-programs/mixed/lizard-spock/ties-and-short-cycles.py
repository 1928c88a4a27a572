# bug: A tie gives B a point, and the cycles are repeated too few times when their length does not divide N.
n, na, nb = map(int, input().split())
a = list(map(int, input().split()))
b = list(map(int, input().split()))
a = a * (n // na)
b = b * (n // nb)
rule = {0: [2, 3], 1: [0, 3], 2: [1, 4], 3: [2, 4], 4: [0, 1]}
score_a = 0
score_b = 0
for i in range(n):
    if b[i] in rule[a[i]]:
        score_a += 1
    else:
        score_b += 1
print(score_a, score_b)
