# bug: The line that prints success is indented too little, so it runs once after all the puzzles.
while True:
    try:
        A, B, C = map(int, input().split())
    except:
        break
    a = 0
    b = 0
    while a != C and b != C:
        if b == 0:
            print('fill B')
            b = B
        elif a == A:
            print('empty A')
            a = 0
        else:
            print('pour B A')
            d = min(b, A - a)
            a = a + d
            b = b - d
print('success')
