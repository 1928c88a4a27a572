# bug: It rounds each multiple to the nearest whole number instead of dropping the decimals.
def main():
    n = int(input())
    lit = set()
    for i in range(n):
        s = input().split()
        a = float(s[0])
        t = int(s[1])
        for j in range(1, t + 1):
            x = round(a * j)
            if x in lit:
                lit.remove(x)
            else:
                lit.add(x)
    for x in lit:
        print(x)


main()
