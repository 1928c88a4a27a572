known = {1: 1, 2: 2, 3: 4}


def climb(n):
    if n in known:
        return known[n]
    total = climb(n - 1) + climb(n - 2) + climb(n - 3)
    known[n] = total % 1000000007
    return known[n]


t = int(input())
questions = [int(input()) for _ in range(t)]
for n in questions:
    print(climb(n))
