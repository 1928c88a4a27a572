# bug: It assumes C is always a multiple of A or else B less a multiple of A, and never carries a remainder over.
import sys

for line in sys.stdin:
    if line.strip() == "":
        continue
    a, b, c = map(int, line.split())
    if c % a == 0:
        # 用小的往大的里倒
        for i in range(c // a):
            print("fill A")
            print("pour A B")
    else:
        # 用大的往小的里倒
        print("fill B")
        left = b
        while left > c:
            print("pour B A")
            print("empty A")
            left -= a
    print("success")
