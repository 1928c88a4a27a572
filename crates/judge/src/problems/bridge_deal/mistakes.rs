//! What people get wrong in bridge-deal.

use std::cmp::Reverse;

use bridge_deal::{BridgeDeal, Deal, Seat};
use itertools::join;

use super::cases::{LINES_A_DEAL, MAX_DEALS};
use crate::model::{Label, Message};
use crate::problems::format::one_a_line;
use crate::problems::known::Mistakes;

pub fn list(known: &mut Mistakes<BridgeDeal>) {
    known.sibling(
        Label::new("solves-uva-555", || message!("Written for UVa 555")),
        message!("This program is for UVa 555, which prints each hand on one line, as in `S: C3 C5`. It may well be right there. This problem is POJ 1786, which draws the cards in frames."),
        <BridgeDeal as common::Problem>::SAMPLE,
        |output| ["S: ", "W: ", "N: ", "E: "].iter().all(|seat| output.lines().any(|line| line.starts_with(seat))),
    );

    let mut rules = |id, advice: Message, rules: DealingRules| {
        known.prints(id, advice, move |deals| rules.play(deals))
    };
    let clockwise = message!(
        "The first card should go to the player after the dealer, and the rest \
                     follow clockwise: N, E, S, W."
    );
    let dealt = |receiver| DealingRules { receiver, ..RIGHT };
    rules(
        Label::new("the-dealer-takes-the-first-card", || {
            message!("The dealer takes the first card")
        }),
        message!("The dealer takes the first card. {clockwise}"),
        dealt(|dealer, card| dealer + card),
    );
    rules(
        Label::new("starts-one-seat-late", || message!("Dealing starts one seat late")),
        message!("The first card goes to the player opposite the dealer. {clockwise}"),
        dealt(|dealer, card| dealer + 2 + card),
    );
    rules(
        Label::new("starts-before-the-dealer", || message!("Dealing starts before the dealer")),
        message!("The first card goes to the player before the dealer. {clockwise}"),
        dealt(|dealer, card| dealer + 3 + card),
    );
    rules(
        Label::new("deals-counter-clockwise", || message!("Dealt counter-clockwise")),
        message!("The cards go round counter-clockwise. {clockwise}"),
        dealt(|dealer, card| dealer + 3 * (card + 1)),
    );
    rules(
        Label::new("deals-thirteen-at-a-time", || message!("Thirteen cards dealt at a time")),
        message!("Each player gets thirteen cards in a row, not one at a time. {clockwise}"),
        dealt(|dealer, card| dealer + 1 + card / 13),
    );
    let fixed: [fn(usize, usize) -> usize; 4] =
        [|_, card| card, |_, card| card + 1, |_, card| card + 2, |_, card| card + 3];
    for (seat, receiver) in Seat::ALL.into_iter().zip(fixed) {
        rules(
            Label::new("ignores-the-dealer", || message!("The dealer is ignored")),
            message!(
                "{seat} gets the first card whoever deals. {clockwise}",
                seat = Message::term(seat.name())
            ),
            dealt(receiver),
        );
    }

    for suits in ["CDHS", "SHDC", "DCHS", "HSDC", "DCSH", "CSDH"] {
        let order = join(suits.chars(), " ");
        rules(
            Label::new("suits-in-another-order", || message!("Suits in the wrong order")),
            message!(
                "The suits are ordered {order}. The order should be C D S H: hearts are \
                 highest."
            ),
            DealingRules { suits, ..RIGHT },
        );
    }
    let order = message!("The order should be 2 to 9, then T, J, Q, K, A.");
    rules(
        Label::new("aces-low", || message!("Aces taken as low")),
        message!("The ace is the lowest rank. {order}"),
        DealingRules { ranks: "A23456789TJQK", ..RIGHT },
    );
    rules(
        Label::new("ranks-in-ascii-order", || message!("Ranks compared as characters")),
        message!("Ranks are compared as characters, which gives A, J, K, Q, T. {order}"),
        DealingRules { ranks: "23456789AJKQT", ..RIGHT },
    );
    let sorted = |sort| DealingRules { sort, ..RIGHT };
    rules(
        Label::new("sorts-by-rank-first", || message!("Sorted by rank before suit")),
        message!(
            "Hands are sorted by rank first. The suit should come first, with the rank ordering \
         each suit."
        ),
        sorted(|hand| hand.sort_by_key(|&(suit, rank)| (rank, suit))),
    );
    rules(
        Label::new("sorts-downwards", || message!("Sorted from high to low")),
        message!("Hands are sorted from high to low. The lowest card should be on the left."),
        sorted(|hand| hand.sort_by_key(|&card| Reverse(card))),
    );
    rules(
        Label::new("does-not-sort-ranks", || message!("Ranks are not sorted")),
        message!("Hands are sorted by suit only. Each suit should be sorted by rank too. {order}"),
        sorted(|hand| hand.sort_by_key(|&(suit, _)| suit)),
    );
    rules(
        Label::new("does-not-sort", || message!("Hands are not sorted")),
        message!("Hands are shown as they were dealt. Sort each by suit, then by rank."),
        sorted(|_| {}),
    );
    rules(
        Label::new("starts-with-north", || message!("Hands printed from North")),
        message!(
            "The hands are printed from North on. The order should be South, West, North, East."
        ),
        DealingRules { first_shown: 2, ..RIGHT },
    );

    known.edits(
        Label::new("no-blank-line-between-deals", || message!("No blank line between deals")),
        message!("There is no blank line between deals. Print one after each deal's four hands."),
        |answer| answer.replace("\n\n", "\n"),
    );
    known.edits(
        Label::new("answers-only-the-first-deal", || message!("Only the first deal is shown")),
        message!("Only the first deal is shown. Read deals until the line `#`."),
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
        Label::new("keeps-state-between-deals", || message!("Not cleared between deals")),
        message!(
            "It is right on any one deal, but not on several in a row. Are the hands cleared \
         between them, and is the line break before each dealer skipped?"
        ),
        |deals| deals.len() > 1,
    );
    known.overflows(
        Label::new("too-little-room-for-deals", || message!("Too little room for the deals")),
        MAX_DEALS,
        |count| plural!(count, "{count} deal", "{count} deals"),
        |deals| deals.len() as u64,
    );
}

const SUITS: &str = "CDSH";

const RANKS: &str = "23456789TJQKA";

/// `input` without the line breaks after these lines of each deal, counted from 0.
fn without_breaks(input: &str, lines: &[usize]) -> String {
    let end = |index: usize| if lines.contains(&(index % 3)) { "" } else { "\n" };
    input.lines().enumerate().flat_map(|(index, line)| [line, end(index)]).collect()
}

/// The rules, with a handle on each thing that people get wrong. Seats count clockwise from South.
#[derive(Clone, Copy)]
struct DealingRules {
    /// From the dealer and a card's place in the deck, the seat that gets it, modulo 4.
    receiver: fn(usize, usize) -> usize,
    suits: &'static str,
    ranks: &'static str,
    /// Orders pairs of places in `suits` and `ranks`.
    sort: fn(&mut [(usize, usize)]),
    first_shown: usize,
}

const RIGHT: DealingRules = DealingRules {
    receiver: |dealer, card| dealer + 1 + card,
    suits: SUITS,
    ranks: RANKS,
    sort: |hand| hand.sort_unstable(),
    first_shown: 0,
};

impl DealingRules {
    fn play(self, deals: &[Deal]) -> String {
        let seats = |deal| (0..4).map(move |turn| self.hand(deal, (self.first_shown + turn) % 4));
        one_a_line(deals.iter().map(|deal| seats(deal).collect::<String>()))
    }

    fn hand(self, deal: &Deal, seat: usize) -> String {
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
