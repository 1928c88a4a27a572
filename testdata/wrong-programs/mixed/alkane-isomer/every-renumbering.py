# bug: It tries all 720 renumberings of every molecule, which is too slow for 200,000 molecules.
from itertools import permutations

shapes = {
    'n-hexane': [(0, 1), (1, 2), (2, 3), (3, 4), (4, 5)],
    '2-methylpentane': [(0, 1), (1, 2), (2, 3), (3, 4), (1, 5)],
    '3-methylpentane': [(0, 1), (1, 2), (2, 3), (3, 4), (2, 5)],
    '2,3-dimethylbutane': [(0, 1), (1, 2), (2, 3), (1, 4), (2, 5)],
    '2,2-dimethylbutane': [(0, 1), (1, 2), (2, 3), (1, 4), (1, 5)],
}


def find(bonds):
    for p in permutations([1, 2, 3, 4, 5, 6]):
        for name in shapes:
            same = True
            for u, v in shapes[name]:
                if [p[u], p[v]] not in bonds and [p[v], p[u]] not in bonds:
                    same = False
                    break
            if same:
                return name


T = int(input())
for _ in range(T):
    bonds = []
    for i in range(5):
        bonds.append([int(x) for x in input().split()])
    print(find(bonds))
