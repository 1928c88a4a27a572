from datetime import date, timedelta

y, m, d = map(int, input().split())
print(date(y, m, d) + timedelta(days=int(input())))
