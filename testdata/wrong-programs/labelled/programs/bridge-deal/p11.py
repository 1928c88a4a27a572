NAMES = {"S": "South", "W": "West", "N": "North", "E": "East"}
ORDER = "NESW"


def card_key(card):
    return "CDSH".index(card[0]), "23456789TJQKA".index(card[1])


def draw(cards):
    sorted(cards, key=card_key)
    edge = "+---" * 13 + "+"
    ranks = "".join(f"|{c[1]} {c[1]}" for c in cards) + "|"
    suits = "".join(f"| {c[0]} " for c in cards) + "|"
    for row in (edge, ranks, suits, ranks, edge):
        print(row)


while True:
    dealer = input().strip()
    if dealer == "#":
        break
    deck = input().strip() + input().strip()
    hands = {seat: [] for seat in ORDER}
    turn = ORDER.index(dealer)
    for i in range(0, 104, 2):
        turn = (turn + 1) % 4
        hands[ORDER[turn]].append(deck[i:i + 2])
    for seat in "SWNE":
        print(NAMES[seat], "player:")
        draw(hands[seat])
    print()
