def toggle(lit, number):
    if number in lit:
        lit.remove(number)
    else:
        lit.add(number)


def main():
    n = int(input())
    lit = set()
    for _ in range(n):
        a, t = input().split()
        a = int(a.replace(".", ""))
        t = int(t)
        for i in range(1, t):
            toggle(lit, a * i // 10 ** 6)
    for number in lit:
        print(number)


main()
