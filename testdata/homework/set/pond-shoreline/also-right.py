r, c = map(int, input().split())
rows = [input().strip() for _ in range(r)]
cols = ["".join(row[j] for row in rows) for j in range(c)]
print(2 * sum(len(s.replace(".", " ").split()) for s in rows + cols))
