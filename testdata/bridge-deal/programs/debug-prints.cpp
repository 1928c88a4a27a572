// verdict: wrong-answer
// diagnosis: Line 14: This prints `dealer = S`
#include <algorithm>
#include <cstdio>
#include <string>
#include <vector>
int main() {
    const std::string suits = "CDSH", ranks = "23456789TJQKA", seats = "SWNE";
    const char *names[] = {"South", "West", "North", "East"};
    const char *border = "+---+---+---+---+---+---+---+---+---+---+---+---+---+";
    char dealer;
    for (int deal = 0; scanf(" %c", &dealer) == 1 && dealer != '#'; deal++) {
        if (deal > 0) puts("");
        printf("dealer = %c\n", dealer);
        std::vector<std::string> hands[4];
        for (int i = 0; i < 52; i++) {
            char suit, rank;
            scanf(" %c%c", &suit, &rank);
            hands[(seats.find(dealer) + 1 + i) % 4].push_back({suit, rank});
        }
        for (int seat = 0; seat < 4; seat++) {
            std::sort(hands[seat].begin(), hands[seat].end(), [&](std::string x, std::string y) {
                return std::make_pair(suits.find(x[0]), ranks.find(x[1])) < std::make_pair(suits.find(y[0]), ranks.find(y[1]));
            });
            printf("%s player:\n%s\n", names[seat], border);
            for (int line = 0; line < 3; line++) {
                for (auto card : hands[seat]) line == 1 ? printf("| %c ", card[0]) : printf("|%c %c", card[1], card[1]);
                puts("|");
            }
            puts(border);
        }
    }
}
