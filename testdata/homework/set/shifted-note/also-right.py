from string import ascii_lowercase

k = int(input())
moved = (ascii_lowercase * 5)[k:k + 26]
table = str.maketrans(moved + moved.upper(), ascii_lowercase + ascii_lowercase.upper())
print(input().translate(table))
