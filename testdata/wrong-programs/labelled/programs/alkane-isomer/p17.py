import sys
input = sys.stdin.readline


def name_of(adj):
    degs = [len(x) for x in adj]
    if max(degs) == 4:
        return "2,2-dimethylbutane"
    if degs.count(3) == 2:
        return "2,3-dimethylbutane"
    if 3 not in degs:
        return "n-hexane"
    centre = degs.index(3)
    ends = sum(1 for v in adj[centre] if degs[v] == 1)
    if ends == 2:
        return "2-methylpentane"
    return "3-methylpentane"


res = []
for _ in range(int(input())):
    adj = [[] for i in range(7)]
    for i in range(5):
        a, b = map(int, input().split())
        adj[a].append(b)
    res.append(name_of(adj))
print("\n".join(res))
