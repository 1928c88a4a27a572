# bug: It calls sorted on each hand without keeping the result, so the cards stay in the order dealt.
def key(card):
    return 'CDSH'.index(card[0]) * 13 + '23456789TJQKA'.index(card[1])


names = {'S': 'South', 'W': 'West', 'N': 'North', 'E': 'East'}
nxt = {'N': 'E', 'E': 'S', 'S': 'W', 'W': 'N'}
while True:
    who = input().strip()
    if who == '#':
        break
    s = input().strip() + input().strip()
    hands = {'S': [], 'W': [], 'N': [], 'E': []}
    for i in range(0, 104, 2):
        who = nxt[who]
        hands[who].append(s[i:i + 2])
    for p in 'SWNE':
        h = hands[p]
        sorted(h, key=key)
        print(names[p] + ' player:')
        print('+---' * 13 + '+')
        num = ''.join(['|' + c[1] + ' ' + c[1] for c in h]) + '|'
        print(num)
        print(''.join(['| ' + c[0] + ' ' for c in h]) + '|')
        print(num)
        print('+---' * 13 + '+')
    print()
