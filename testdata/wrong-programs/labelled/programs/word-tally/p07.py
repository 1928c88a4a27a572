n = int(input())
words = []
for _ in range(n):
    words.append(input().strip())

different = sorted(set(words))
top_word = ""
top_count = 0
for w in different:
    c = words.count(w)
    if c > top_count:
        top_count = c
        top_word = w

print(len(different))
print(f"{top_word} {top_count}")
