#include "../fast_io.h"
int main() {
    const char *suits = "CDSH", *ranks = "23456789TJQKA", *seats = "SWNE";
    const char *titles[] = {"South player:\n", "West player:\n", "North player:\n", "East player:\n"};
    Text border = "+---+---+---+---+---+---+---+---+---+---+---+---+---+\n";
    int suit_of[128], rank_of[128];
    for (int i = 0; i < 4; i++) suit_of[int(suits[i])] = i;
    for (int i = 0; i < 13; i++) rank_of[int(ranks[i])] = i;
    string rank_row = "|   |   |   |   |   |   |   |   |   |   |   |   |   |\n", suit_row = rank_row;
    for (int dealer; (dealer = next_visible()) != '#';) {
        uint64_t hands[4] = {};
        int first = strchr(seats, dealer) - seats + 1;
        for (int i = 0; i < 52; i++) {
            int suit = suit_of[next_visible()];
            hands[(first + i) % 4] |= 1ull << (suit * 16 + rank_of[next_byte()]);
        }
        for (int seat = 0; seat < 4; seat++) {
            for (int at = 1; hands[seat]; hands[seat] &= hands[seat] - 1, at += 4) {
                int card = __builtin_ctzll(hands[seat]);
                rank_row[at] = rank_row[at + 2] = ranks[card % 16], suit_row[at + 1] = suits[card / 16];
            }
            out.put(titles[seat]), out.put(border), out.put(rank_row);
            out.put(suit_row), out.put(rank_row), out.put(border);
        }
        out.put('\n');
    }
}
