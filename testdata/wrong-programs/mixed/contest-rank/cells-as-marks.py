# bug: It takes each cell for a mark, less m for each wrong try, and ranks by the highest total of marks.
n, m = map(int, input().split())
marks = {}
passed = {}
while True:
    try:
        s = input().split()
    except EOFError:
        break
    if len(s) == 0:
        continue
    name = s[0]
    got = []
    for c in s[1:]:
        c = c.replace("(", " ").replace(")", "").split()
        got.append(int(c[0]))
        if len(c) == 2:
            got.append(-m * int(c[1]))
    marks[name] = sum(got)
    passed[name] = len([g for g in got if g > 0])

while marks:
    best = max(marks, key=marks.get)
    print("{:<10} {:>2} {:>4}".format(best, passed[best], marks[best]))
    del marks[best]
