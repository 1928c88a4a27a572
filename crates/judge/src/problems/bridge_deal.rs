//! bridge-deal: shuffled decks and all four dealers.

use std::cmp::Reverse;

use bridge_deal::{BridgeDeal, Card, Deal, Seat};
use common::text::plural;

use super::one_a_line;
use crate::compare::{Difference, quoted};
use crate::dice::{Dice, LEAST, MOST};
use crate::mistakes::Mistakes;
use crate::subject::{Breach, Judged, Recipe, within};

const MAX_DEALS: u64 = 1000;
/// Four hands of six lines, and a blank line.
const LINES_A_DEAL: usize = 25;
const SUITS: &str = "CDSH";
const RANKS: &str = "23456789TJQKA";

impl Judged for BridgeDeal {
    const ORIGIN: &str = "POJ 1786";
    const SOLUTION: &str = include_str!("../../assets/solutions/bridge-deal.cpp");
    const EDGES: &[Recipe] = &[
        ("a new deck", &[("deals", LEAST), ("dealer", LEAST), ("swap", LEAST)]),
        ("two deals", &[("deals", &[2]), ("dealer", &[1])]),
        ("every dealer", &[("deals", &[4]), ("dealer", &[0, 1, 2, 3])]),
    ];
    const LIMITS: &[Recipe] = &[("most deals", &[("deals", MOST)])];

    fn generate(dice: &mut Dice<'_>) -> String {
        let deals = dice.list("deals", 1..=MAX_DEALS, |dice| {
            let (dealer, mut deck, mut place) =
                (Seat::ALL[dice.choice("dealer", 4)], Card::deck(), 0);
            dice.list("shuffle", 51..=51, |dice| {
                deck.swap(place, place + dice.choice("swap", 52 - place));
                place += 1;
            });
            written(dealer, &deck)
        });
        deals.concat() + "#\n"
    }

    fn write_back(deals: &Vec<Deal<'_>>) -> Result<String, Breach> {
        within(3 * deals.len(), "a number of deals", deals.len() as u64, 1..=MAX_DEALS)?;
        Ok(deals.iter().map(|deal| written(deal.dealer(), &deal.deck())).collect::<String>()
            + "#\n")
    }

    fn cause(
        deals: &Vec<Deal<'_>>,
        &Difference { line, expected, found }: &Difference<'_>,
    ) -> String {
        let (number, within_deal) = (line / LINES_A_DEAL, line % LINES_A_DEAL);
        let column = expected.bytes().zip(found.bytes()).take_while(|(a, b)| a == b).count();
        match (Seat::ALL.get(within_deal / 6), within_deal % 6) {
            (Some(&seat), 2..=4) if found.starts_with('|') && column < 52 => {
                let card = deals[number].hand(seat).cards()[column / 4];
                format!(
                    "in deal {}, card {} of {}'s sorted hand is {card}, but the output differs \
                     there",
                    number + 1,
                    column / 4 + 1,
                    seat.name()
                )
            }
            _ => format!(
                "in deal {}, expected {}, found {}",
                number + 1,
                quoted(expected),
                quoted(found)
            ),
        }
    }

    fn mistakes(known: &mut Mistakes<Self>) {
        let mut rules = |name, advice: &str, rules: Rules| {
            known.prints(name, advice, move |deals| rules.play(deals))
        };
        let clockwise = "The first card should go to the player after the dealer, and the rest \
                         follow clockwise: N, E, S, W.";
        let dealt = |receiver| Rules { receiver, ..RIGHT };
        rules(
            "the dealer takes the first card",
            &format!("The dealer takes the first card. {clockwise}"),
            dealt(|dealer, card| dealer + card),
        );
        rules(
            "starts one seat late",
            &format!("The first card goes to the player opposite the dealer. {clockwise}"),
            dealt(|dealer, card| dealer + 2 + card),
        );
        rules(
            "starts before the dealer",
            &format!("The first card goes to the player before the dealer. {clockwise}"),
            dealt(|dealer, card| dealer + 3 + card),
        );
        rules(
            "deals counter-clockwise",
            &format!("The cards go round counter-clockwise. {clockwise}"),
            dealt(|dealer, card| dealer + 3 * (card + 1)),
        );
        rules(
            "deals thirteen at a time",
            &format!("Each player gets thirteen cards in a row, not one at a time. {clockwise}"),
            dealt(|dealer, card| dealer + 1 + card / 13),
        );
        let fixed: [fn(usize, usize) -> usize; 4] =
            [|_, card| card, |_, card| card + 1, |_, card| card + 2, |_, card| card + 3];
        for (seat, receiver) in Seat::ALL.into_iter().zip(fixed) {
            rules(
                "ignores the dealer",
                &format!("{} gets the first card whoever deals. {clockwise}", seat.name()),
                dealt(receiver),
            );
        }

        for suits in ["CDHS", "SHDC", "DCHS", "HSDC", "DCSH", "CSDH"] {
            let order = itertools::join(suits.chars(), " ");
            rules(
                "suits in another order",
                &format!(
                    "The suits are ordered {order}. The order should be C D S H: hearts are \
                     highest."
                ),
                Rules { suits, ..RIGHT },
            );
        }
        let order = "The order should be 2 to 9, then T, J, Q, K, A.";
        rules(
            "aces low",
            &format!("The ace is the lowest rank. {order}"),
            Rules { ranks: "A23456789TJQK", ..RIGHT },
        );
        rules(
            "ranks in ASCII order",
            &format!("Ranks are compared as characters, which gives A, J, K, Q, T. {order}"),
            Rules { ranks: "23456789AJKQT", ..RIGHT },
        );
        let sorted = |sort| Rules { sort, ..RIGHT };
        rules(
            "sorts by rank first",
            "Hands are sorted by rank first. The suit should come first, with the rank ordering \
             each suit.",
            sorted(|hand| hand.sort_by_key(|&(suit, rank)| (rank, suit))),
        );
        rules(
            "sorts downwards",
            "Hands are sorted from high to low. The lowest card should be on the left.",
            sorted(|hand| hand.sort_by_key(|&card| Reverse(card))),
        );
        rules(
            "does not sort ranks",
            &format!(
                "Hands are sorted by suit only. Each suit should be sorted by rank too. {order}"
            ),
            sorted(|hand| hand.sort_by_key(|&(suit, _)| suit)),
        );
        rules(
            "does not sort",
            "Hands are shown as they were dealt. Sort each by suit, then by rank.",
            sorted(|_| {}),
        );
        rules(
            "starts with North",
            "The hands are printed from North on. The order should be South, West, North, East.",
            Rules { first_shown: 2, ..RIGHT },
        );

        known.edits(
            "no blank line between deals",
            "There is no blank line between deals. Print one after each deal's four hands.",
            |answer| answer.replace("\n\n", "\n"),
        );
        known.edits(
            "answers only the first deal",
            "Only the first deal is shown. Read deals until the line `#`.",
            |answer| one_a_line(answer.lines().take(LINES_A_DEAL)),
        );
        known.reads_line_breaks(&[
            |input| without_breaks(input, &[0, 1, 2]),
            |input| without_breaks(input, &[1, 2]),
            |input| without_breaks(input, &[0, 1]),
            |input| without_breaks(input, &[1]),
            |input| without_breaks(input, &[2]),
        ]);
        known.often_fails_when(
            "keeps state between deals",
            "It is right on any one deal, but not on several in a row. Are the hands cleared \
             between them, and is the line break before each dealer skipped?",
            |deals| deals.len() > 1,
        );
        known.overflows(
            "too little room for deals",
            MAX_DEALS,
            |count| plural(count, "deal"),
            |deals| deals.len() as u64,
        );
    }
}

fn written(dealer: Seat, deck: &[Card; 52]) -> String {
    let lines = deck.chunks(26).map(|cards| {
        cards.iter().flat_map(|card| card.letters()).map(char::from).collect::<String>()
    });
    format!("{}\n{}", &dealer.name()[..1], one_a_line(lines))
}

/// `input` without the line breaks after these lines of each deal, counted from 0.
fn without_breaks(input: &str, lines: &[usize]) -> String {
    let end = |index: usize| if lines.contains(&(index % 3)) { "" } else { "\n" };
    input.lines().enumerate().flat_map(|(index, line)| [line, end(index)]).collect()
}

/// The rules, with a handle on each thing that people get wrong. Seats count clockwise from South.
#[derive(Clone, Copy)]
struct Rules {
    /// From the dealer and a card's place in the deck, the seat that gets it, modulo 4.
    receiver: fn(usize, usize) -> usize,
    suits: &'static str,
    ranks: &'static str,
    /// Orders pairs of places in `suits` and `ranks`.
    sort: fn(&mut [(usize, usize)]),
    first_shown: usize,
}

const RIGHT: Rules = Rules {
    receiver: |dealer, card| dealer + 1 + card,
    suits: SUITS,
    ranks: RANKS,
    sort: |hand| hand.sort_unstable(),
    first_shown: 0,
};

impl Rules {
    fn play(self, deals: &[Deal<'_>]) -> String {
        let seats = |deal| (0..4).map(move |turn| self.hand(deal, (self.first_shown + turn) % 4));
        one_a_line(deals.iter().map(|deal| seats(deal).collect::<String>()))
    }

    fn hand(self, deal: &Deal<'_>, seat: usize) -> String {
        let dealer = Seat::ALL.iter().position(|&seat| seat == deal.dealer()).unwrap_or_default();
        let place =
            |letters: &str, letter: u8| letters.find(char::from(letter)).unwrap_or_default();
        let cards = deal
            .deck()
            .into_iter()
            .enumerate()
            .filter(|&(card, _)| (self.receiver)(dealer, card) % 4 == seat);
        let letters = cards.map(|(_, card)| card.letters());
        let mut hand: Vec<_> = letters
            .map(|[suit, rank]| (place(self.suits, suit), place(self.ranks, rank)))
            .collect();
        (self.sort)(&mut hand);
        let ranks: String =
            hand.iter().map(|&(_, rank)| format!("|{0} {0}", &self.ranks[rank..=rank])).collect();
        let suits: String =
            hand.iter().map(|&(suit, _)| format!("| {} ", &self.suits[suit..=suit])).collect();
        let (name, border) = (Seat::ALL[seat].name(), "+---".repeat(13));
        format!("{name} player:\n{border}+\n{ranks}|\n{suits}|\n{ranks}|\n{border}+\n")
    }
}
