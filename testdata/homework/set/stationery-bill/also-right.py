total = 0
for _ in range(int(input())):
    p, c = input().split()
    total += int(p.replace(".", "")) * int(c)
if total >= 10000:
    total -= 1500
print(f"{total // 100}.{total % 100:02d}")
