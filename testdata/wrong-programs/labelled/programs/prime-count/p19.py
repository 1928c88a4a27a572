import sys

TOP = 1000001
flags = bytearray([1]) * TOP
flags[0] = 0
flags[1] = 0
for p in range(2, 1001):
    if flags[p]:
        flags[p * p::p] = bytes(len(range(p * p, TOP, p)))


def how_many(a, b):
    return flags[a:b].count(1)


for line in sys.stdin:
    if line.strip():
        a, b = map(int, line.split())
        print(how_many(a, b))
