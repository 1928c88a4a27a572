//! The jumps against a twin that goes round one toy at a time.

use std::collections::VecDeque;

use common::Problem;
use pretty_assertions::assert_eq;
use proptest::collection::vec;
use proptest::prelude::*;
use toy_circle::ToyCircle;

proptest! {
    #![proptest_config(common::testing::seeded(500))]

    #[test]
    fn agrees_with_stepping_toy_by_toy(
        toys in vec((0..2u8, "[a-z0-9张]{1,20}"), 1..9),
        moves in vec((0..2u8, 0..30u64, prop_oneof![Just(0), 0..10u64.pow(17)]), 0..12),
    ) {
        let mut input = format!("{} {}\n", toys.len(), moves.len());
        input.extend(toys.iter().map(|(facing, name)| format!("{facing} {name}\n")));
        let mut ring = VecDeque::from(toys);
        for (side, count, laps) in moves {
            input += &format!("{side} {}\n", count + laps * ring.len() as u64);
            let goes_clockwise = matches!((ring[0].0, side), (0, 0) | (1, 1));
            for _ in 0..count {
                if goes_clockwise { ring.rotate_right(1) } else { ring.rotate_left(1) }
            }
        }
        assert_eq!(ToyCircle.answer(&input).unwrap(), format!("{}\n", ring[0].1));
    }
}

common::contract_tests!(toy_circle::ToyCircle);
