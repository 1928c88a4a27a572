cents, count = map(int, input().split())
print(f"The price is {cents / 100 / count:.2f}")
