t = int(input())
for case in range(1, t + 1):
    n, money = map(int, input().split())
    count = 0
    for p in sorted(map(int, input().split())):
        if p > money:
            break
        money -= p
        count += 1
    print(f"Case #{case}: {count}")
