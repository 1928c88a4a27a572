n = int(input())
counts = {}
for i in range(n):
    word = input()
    if word in counts:
        counts[word] += 1
    else:
        counts[word] = 0

best = None
for word in sorted(counts):
    if best is None or counts[word] > counts[best]:
        best = word

print(len(counts))
print("{} {}".format(best, counts[best]))
