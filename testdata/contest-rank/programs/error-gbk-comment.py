# verdict: compile-error
# diagnosis: Line 7: This text is not UTF-8
import sys

lines = sys.stdin.read().splitlines()
problems, penalty = map(int, lines[0].split())
rows = []  # Ñ¡ÊÖ
title = "ÅÅÃû"
for line in lines[1:]:
    name, *cells = line.split()
    solved = time = 0
    for cell in cells:
        minute, _, tries = cell.rstrip(")").partition("(")
        if int(minute) > 0:
            solved += 1
            time += int(minute) + int(tries or 0) * penalty
    rows.append((name, solved, time))
rows.sort(key=lambda row: (-row[1], row[2], row[0]))
for row in rows:
    print("%-10s %2d %4d" % row)
