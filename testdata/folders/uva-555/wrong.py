import sys

SEATS, SUITS, RANKS = "NESW", "CDSH", "23456789TJQKA"

words = iter(sys.stdin.read().split())
for dealer in words:
    if dealer == "#":
        break
    deck = next(words) + next(words)
    hands = {seat: [] for seat in SEATS}
    for place in range(52):
        seat = SEATS[(SEATS.index(dealer) + place) % 4]
        hands[seat].append(deck[2 * place : 2 * place + 2])
    for seat in "SWNE":
        hand = sorted(hands[seat], key=lambda card: (SUITS.index(card[0]), RANKS.index(card[1])))
        print(seat + ":", *hand)
