//! The solver against a twin that deals into lists and sorts them by comparison.

use bridge_deal::BridgeDeal;
use common::Problem;
use pretty_assertions::assert_eq;
use proptest::prelude::*;

const SUITS: &str = "CDSH";
const RANKS: &str = "23456789TJQKA";

fn deal_by_hand(dealer: char, deck: &[(char, char)]) -> String {
    let mut text = String::new();
    for name in ["South", "West", "North", "East"] {
        let seats = "NESW".chars().cycle().skip_while(|&seat| seat != dealer).skip(1);
        let mut hand: Vec<_> =
            deck.iter().zip(seats).filter(|(_, s)| name.starts_with(*s)).collect();
        hand.sort_by_key(|((suit, rank), _)| (SUITS.find(*suit), RANKS.find(*rank)));
        let ranks: String = hand.iter().map(|((_, rank), _)| format!("|{rank} {rank}")).collect();
        let suits: String = hand.iter().map(|((suit, _), _)| format!("| {suit} ")).collect();
        let border = "+---".repeat(13);
        text += &format!("{name} player:\n{border}+\n{ranks}|\n{suits}|\n{ranks}|\n{border}+\n");
    }
    text + "\n"
}

fn deck() -> impl Strategy<Value = Vec<(char, char)>> {
    let cards = SUITS.chars().flat_map(|suit| RANKS.chars().map(move |rank| (suit, rank)));
    Just(cards.collect::<Vec<_>>()).prop_shuffle()
}

fn written(deck: &[(char, char)]) -> String {
    deck.iter().flat_map(|&(suit, rank)| [suit, rank]).collect()
}

proptest! {
    #![proptest_config(common::testing::seeded(200))]

    #[test]
    fn agrees_with_dealing_by_hand(
        deals in prop::collection::vec((prop::sample::select(&['N', 'E', 'S', 'W']), deck()), 1..4),
        closing in "#?",
    ) {
        let input: String =
            deals.iter().map(|(dealer, deck)| format!("{dealer}\n{}\n", written(deck))).collect();
        let expected: String =
            deals.iter().map(|(dealer, deck)| deal_by_hand(*dealer, deck)).collect();
        assert_eq!(BridgeDeal.answer(&(input.to_lowercase() + &closing)).unwrap(), expected);
        assert_eq!(BridgeDeal.answer(&input.replace('C', " C")).unwrap(), expected);
        assert_eq!(BridgeDeal.answer(&(input + &closing)).unwrap(), expected);
    }

    #[test]
    fn a_repeat_names_both_cards(mut deck in deck(), first in 0..26usize, second in 26..52usize) {
        let (repeated, missing) = (written(&[deck[first]]), written(&[deck[second]]));
        deck[second] = deck[first];
        let error = BridgeDeal.parse(&format!("N\n{}", written(&deck))).unwrap_err();
        let message =
            format!("expected each card once, found {repeated} again (missing: {missing})");
        assert_eq!((error.column(), error.message()), (2 * second + 1, &*message));
    }
}

common::contract_tests!(bridge_deal::BridgeDeal);
