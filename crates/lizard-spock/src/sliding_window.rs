//! Counting a game that is too long to play. Even one common period can be 10¹⁴ rounds.
//!
//! Place `i` of A's cycle is used in rounds `i`, `i + NA`, `i + 2·NA`, …, and so meets every NA-th
//! gesture of B's cycle. Going round B's cycle in strides of NA traces an *orbit*:
//!
//! ```text
//! NA = 3, NB = 5     B's places:  0  3  1  4  2  0  3 …
//! A's place 0 meets              [0  3  1]
//! A's place 3 would meet            [3  1  4]
//! A's place 1 meets                    [1  4  2]
//! ```
//!
//! Each place of A meets a window of the orbit, N / NA long. The next window loses one gesture and
//! gains one, so five running counts slide along it, and every place costs constant time.

use common::arithmetic::gcd;

use crate::{Game, Gesture, Score};

/// The score after the first `rounds` rounds of `game`.
pub(crate) fn count(game: &Game, rounds: u64) -> Score {
    let (na, nb) = (game.a.len() as u64, game.b.len() as u64);
    let orbits = gcd(na, nb);
    let orbit_length = nb / orbits;
    // Every place of A is used `window` times, and those before `extra` once more.
    let (window, extra) = (rounds / na, rounds % na);
    let (laps, part) = (window / orbit_length, window % orbit_length);
    let next = |place: u64| (place + na) % nb;
    let b_at = |place: u64| game.b[place as usize] as usize;

    // meetings[x][y] counts the rounds in which A shows x and B shows y.
    let mut meetings = [[0_u64; 5]; 5];
    for mut place in 0..orbits {
        // The first window is some whole laps of the orbit, and `part` steps more.
        let mut in_window = [0_u64; 5];
        let mut after_window = (place + part * na) % nb;
        for step in 0..orbit_length {
            in_window[b_at(place)] += laps + u64::from(step < part);
            place = next(place);
        }
        for _ in 0..orbit_length {
            // These are the places of A whose first round finds B at `place`.
            for a_place in (place..na).step_by(nb as usize) {
                let met = &mut meetings[game.a[a_place as usize] as usize];
                met.iter_mut().zip(in_window).for_each(|(met, times)| *met += times);
                met[b_at(after_window)] += u64::from(a_place < extra);
            }
            in_window[b_at(after_window)] += 1;
            in_window[b_at(place)] -= 1;
            (place, after_window) = (next(place), next(after_window));
        }
    }

    let mut score = Score::default();
    for a in Gesture::ALL {
        for b in Gesture::ALL {
            score.record(a, b, meetings[a as usize][b as usize]);
        }
    }
    score
}

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;
    use proptest::collection::vec;
    use proptest::prelude::*;
    use proptest::sample::select;

    use super::*;

    proptest! {
        #![proptest_config(common::testing::seeded(1000))]

        #[test]
        fn agrees_with_playing_every_round(
            rounds in prop_oneof![0..30u64, 0..1500u64],
            a in vec(select(&Gesture::ALL), 1..25),
            b in vec(select(&Gesture::ALL), 1..25),
        ) {
            let game = Game { rounds, a, b };
            assert_eq!(count(&game, rounds), game.play(0..rounds, |_, _| {}));
        }
    }
}
