def digits_of(n, base, found=[]):
    found.append(n % base)
    if n >= base:
        digits_of(n // base, base, found)
    return found


def symbol(d):
    return str(d) if d < 10 else chr(ord("A") + d - 10)


while True:
    try:
        n, base = map(int, input().split())
    except EOFError:
        break
    ds = digits_of(n, base)
    text = "".join(symbol(d) for d in ds[::-1])
    print(f"{text} {sum(ds)}")
