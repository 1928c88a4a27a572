//! lizard-spock: short games whose cycles wrap at different lengths.

use common::text::plural;
use itertools::join;
use lizard_spock::{Game, Gesture, LizardSpock};

use crate::compare::{Difference, quoted};
use crate::dice::{Dice, LEAST, MOST};
use crate::mistakes::Mistakes;
use crate::subject::{Breach, Judged, Recipe, within};

const MAX: u64 = 200;

impl Judged for LizardSpock {
    const ORIGIN: &str = "Luogu P1328 (NOIP 2014)";
    const SOLUTION: &str = include_str!("../../assets/solutions/lizard-spock.cpp");
    const EDGES: &[Recipe] = &[
        (
            "a draw comes first",
            &[("rounds", &[2]), ("NA", &[2]), ("a", &[0, 1]), ("NB", LEAST), ("b", LEAST)],
        ),
        (
            "A wins every way",
            &[
                ("rounds", &[10]),
                ("NA", &[10]),
                ("a", &[0, 0, 1, 1, 2, 2, 3, 3, 4, 4]),
                ("NB", &[10]),
                ("b", &[2, 3, 0, 3, 1, 4, 2, 4, 0, 1]),
            ],
        ),
        (
            "B wins every way",
            &[
                ("rounds", &[10]),
                ("NA", &[10]),
                ("a", &[2, 3, 0, 3, 1, 4, 2, 4, 0, 1]),
                ("NB", &[10]),
                ("b", &[0, 0, 1, 1, 2, 2, 3, 3, 4, 4]),
            ],
        ),
        (
            "cycles longer than the game",
            &[
                ("rounds", &[3]),
                ("NA", &[5]),
                ("a", &[1, 1, 1, 0, 0]),
                ("NB", &[7]),
                ("b", &[0, 3, 0, 1, 1]),
            ],
        ),
        (
            "cycles wrap at different lengths",
            &[("rounds", &[11]), ("NA", &[2]), ("a", &[1, 4]), ("NB", &[3]), ("b", &[0, 3, 2])],
        ),
    ];
    const LIMITS: &[Recipe] = &[
        ("most rounds, longest cycles", &[("rounds", MOST), ("NA", MOST), ("NB", MOST)]),
        (
            "the highest score",
            &[("rounds", MOST), ("NA", LEAST), ("a", &[4]), ("NB", MOST), ("b", &[0, 1])],
        ),
        (
            "the last gesture decides",
            &[("rounds", MOST), ("NA", MOST), ("a", &[0, 2]), ("NB", LEAST), ("b", &[3])],
        ),
    ];

    fn generate(dice: &mut Dice<'_>) -> String {
        let rounds = dice.amount("rounds", 1..=MAX);
        let mut cycle = |length, gesture| {
            dice.list(length, 1..=MAX, |dice| Gesture::ALL[dice.choice(gesture, 5)])
        };
        written(rounds, [&cycle("NA", "a"), &cycle("NB", "b")])
    }

    fn write_back(game: &Game) -> Result<String, Breach> {
        let [a, b] = game.cycles().map(|cycle| cycle.len() as u64);
        [("N", game.rounds()), ("NA", a), ("NB", b)]
            .into_iter()
            .try_for_each(|(what, value)| within(1, what, value, 1..=MAX))?;
        Ok(written(game.rounds(), game.cycles()))
    }

    fn cause(game: &Game, difference: &Difference<'_>) -> String {
        let score = game.score_after(game.rounds());
        format!(
            "A wins {} and B wins {}, but the output has {}",
            plural(score.a_wins, "round"),
            score.b_wins,
            quoted(difference.found)
        )
    }

    fn mistakes(known: &mut Mistakes<Self>) {
        let mut plays = |name, advice: &str, rules: Rules| {
            known.prints(name, advice, move |game| rules.play(game, points))
        };
        plays(
            "a draw stops the cycles",
            "After a draw the cycles do not move on, as when `continue` skips the increments. \
             Every round should move both on.",
            Rules { moves_on_a_draw: false, ..RIGHT },
        );
        plays(
            "one round short",
            "One round too few is played. There should be N.",
            Rules { rounds: |game| 0..game.rounds() - 1, ..RIGHT },
        );
        plays(
            "one round too many",
            "One round too many is played. There should be N.",
            Rules { rounds: |game| 0..game.rounds() + 1, ..RIGHT },
        );
        plays(
            "starts at the second gesture",
            "The cycles start from their second gesture, as `i % NA` does for i from 1. They \
             should start from the first.",
            Rules { rounds: |game| 1..game.rounds() + 1, ..RIGHT },
        );
        plays(
            "skips the first round",
            "The first round is skipped. All N count.",
            Rules { rounds: |game| 1..game.rounds(), ..RIGHT },
        );

        let mut scores = |name, advice: &str, points: Box<Points>| {
            known.prints(name, advice, move |game| RIGHT.play(game, &points))
        };
        scores(
            "swaps the scores",
            "The scores are swapped, or the table is read with its players swapped. A's score \
             should come first.",
            Box::new(|a, b| points(b, a)),
        );
        for (who, drawn) in [("A", [1, 0]), ("B", [0, 1]), ("both players", [1, 1])] {
            let advice = format!("A draw gives a point to {who}. It should give none.");
            scores(
                "a draw scores",
                &advice,
                Box::new(move |a, b| if a == b { drawn } else { points(a, b) }),
            );
        }
        let advice = "Only half of the table is filled in. When A's gesture loses to B's, B \
                      scores, whichever has the lower number.";
        scores(
            "half a table",
            advice,
            Box::new(|a, b| if a as u8 <= b as u8 { points(a, b) } else { [0, 0] }),
        );
        scores(
            "half a table",
            advice,
            Box::new(|a, b| {
                points(a, b).map(|point| point * u64::from(a.beats(b) == ((a as u8) < b as u8)))
            }),
        );
        let pairs = Gesture::ALL.into_iter().flat_map(|a| Gesture::ALL.map(|b| (a, b)));
        for (winner, loser) in pairs.filter(|(a, b)| a.beats(*b)) {
            let advice = format!(
                "One pairing is wrong in the table: {} ({}) should beat {} ({}).",
                winner.name(),
                winner as u8,
                loser.name(),
                loser as u8
            );
            // What the program gives when A has the winning gesture, and when B has.
            for [for_a, for_b] in [
                [[0, 1], [1, 0]],
                [[0, 0], [0, 0]],
                [[1, 1], [1, 1]],
                [[0, 1], [0, 1]],
                [[0, 0], [0, 1]],
                [[1, 0], [1, 0]],
                [[1, 0], [0, 0]],
            ] {
                scores(
                    "one pairing wrong",
                    &advice,
                    Box::new(move |a, b| match (a, b) {
                        _ if (a, b) == (winner, loser) => for_a,
                        _ if (a, b) == (loser, winner) => for_b,
                        _ => points(a, b),
                    }),
                );
            }
        }
        for (x, y) in [(Gesture::Scissors, Gesture::Rock), (Gesture::Lizard, Gesture::Spock)] {
            let advice = format!(
                "The numbers of {} and {} are swapped: 0 scissors, 1 rock, 2 paper, 3 lizard, 4 \
                 Spock.",
                x.name(),
                y.name()
            );
            let swap = move |gesture| {
                if gesture == x {
                    y
                } else if gesture == y {
                    x
                } else {
                    gesture
                }
            };
            scores("swaps two gestures", &advice, Box::new(move |a, b| points(swap(a), swap(b))));
        }

        let lengths = |game: &Game| game.cycles().map(|cycle| cycle.len() as u64);
        known.often_fails_when(
            "one length for both cycles",
            "It is right whenever the cycles are equally long, and fails only when they are not. \
             Each wraps at its own length, NA or NB.",
            move |game| lengths(game)[0] != lengths(game)[1],
        );
        known.often_fails_when(
            "does not repeat the cycles",
            "It fails only when the game is longer than a cycle. A cycle then starts again from \
             its first gesture.",
            move |game| lengths(game).iter().any(|&length| length < game.rounds()),
        );
        known.overflows(
            "too little room for a cycle",
            MAX,
            |length| format!("a cycle of {length}"),
            move |game| lengths(game)[0].max(lengths(game)[1]),
        );
        known.overflows(
            "too little room for rounds",
            MAX,
            |rounds| plural(rounds, "round"),
            Game::rounds,
        );
    }
}

fn written(rounds: u64, cycles: [&[Gesture]; 2]) -> String {
    let [a, b] = cycles.map(|cycle| join(cycle.iter().map(|&gesture| gesture as u8), " "));
    format!("{rounds} {} {}\n{a}\n{b}\n", cycles[0].len(), cycles[1].len())
}

/// What A and B score in a round.
type Points = dyn Fn(Gesture, Gesture) -> [u64; 2];

fn points(a: Gesture, b: Gesture) -> [u64; 2] {
    [a.beats(b), b.beats(a)].map(u64::from)
}

/// The order of play, with a handle on each thing that people get wrong.
#[derive(Clone, Copy)]
struct Rules {
    rounds: fn(&Game) -> std::ops::Range<u64>,
    moves_on_a_draw: bool,
}

const RIGHT: Rules = Rules { rounds: |game| 0..game.rounds(), moves_on_a_draw: true };

impl Rules {
    fn play(self, game: &Game, points: impl Fn(Gesture, Gesture) -> [u64; 2]) -> String {
        let played = (self.rounds)(game).map(|round| game.round(round));
        // Once the cycles stop on a draw, every later round is that same draw.
        let scored =
            played.take_while(|[a, b]| self.moves_on_a_draw || a != b).map(|[a, b]| points(a, b));
        let [a, b] = scored.fold([0, 0], |total, round| [total[0] + round[0], total[1] + round[1]]);
        format!("{a} {b}\n")
    }
}
