//! What people get wrong in lizard-spock.

use lizard_spock::{Game, Gesture, LizardSpock};

use super::cases::MAX;
use crate::model::{Label, Message};
use crate::problems::known::Mistakes;

pub fn list(known: &mut Mistakes<LizardSpock>) {
    let mut plays = |id, advice: Message, rules: PlayRules| {
        known.prints(id, advice, move |game| rules.play(game, points))
    };
    plays(
        Label::new("a-draw-stops-the-cycles", || message!("A draw stops the cycles")),
        message!(
            "After a draw the cycles do not move on, as when `continue` skips the increments. \
         Every round should move both on."
        ),
        PlayRules { moves_on_a_draw: false, ..RIGHT },
    );
    plays(
        Label::new("one-round-short", || message!("One round too few")),
        message!("One round too few is played. There should be N."),
        PlayRules { rounds: |game| 0..game.rounds() - 1, ..RIGHT },
    );
    plays(
        Label::new("one-round-too-many", || message!("One round too many")),
        message!("One round too many is played. There should be N."),
        PlayRules { rounds: |game| 0..game.rounds() + 1, ..RIGHT },
    );
    plays(
        Label::new("starts-at-the-second-gesture", || message!("The cycles start one late")),
        message!(
            "The cycles start from their second gesture, as `i % NA` does for i from 1. They \
         should start from the first."
        ),
        PlayRules { rounds: |game| 1..game.rounds() + 1, ..RIGHT },
    );
    plays(
        Label::new("skips-the-first-round", || message!("The first round is skipped")),
        message!("The first round is skipped. All N count."),
        PlayRules { rounds: |game| 1..game.rounds(), ..RIGHT },
    );

    let mut scores = |id, advice: Message, points: Box<Points>| {
        known.prints(id, advice, move |game| RIGHT.play(game, &points))
    };
    scores(
        Label::new("swaps-the-scores", || message!("The scores are swapped")),
        message!(
            "The scores are swapped, or the table is read with its players swapped. A's score \
         should come first."
        ),
        Box::new(|a, b| points(b, a)),
    );
    for (advice, drawn) in [
        (message!("A draw gives a point to A. It should give none."), [1, 0]),
        (message!("A draw gives a point to B. It should give none."), [0, 1]),
        (message!("A draw gives a point to both players. It should give none."), [1, 1]),
    ] {
        scores(
            Label::new("a-draw-scores", || message!("A draw earns a point")),
            advice,
            Box::new(move |a, b| if a == b { drawn } else { points(a, b) }),
        );
    }
    let advice = message!(
        "Only half of the table is filled in. When A's gesture loses to B's, B \
                  scores, whichever has the lower number."
    );
    scores(
        Label::new("half-a-table", || message!("Only half the table is filled")),
        advice.clone(),
        Box::new(|a, b| if a as u8 <= b as u8 { points(a, b) } else { [0, 0] }),
    );
    scores(
        Label::new("half-a-table", || message!("Only half the table is filled")),
        advice,
        Box::new(|a, b| {
            points(a, b).map(|point| point * u64::from(a.beats(b) == ((a as u8) < b as u8)))
        }),
    );
    let pairs = Gesture::ALL.into_iter().flat_map(|a| Gesture::ALL.map(|b| (a, b)));
    for (winner, loser) in pairs.filter(|(a, b)| a.beats(*b)) {
        let advice = message!(
            "One pairing is wrong in the table: {winner} ({winner_number}) should beat {loser} ({loser_number}).",
            winner = Message::term(winner.name()),
            winner_number = winner as u8,
            loser = Message::term(loser.name()),
            loser_number = loser as u8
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
                Label::new("one-pairing-wrong", || message!("One pairing is wrong")),
                advice.clone(),
                Box::new(move |a, b| match (a, b) {
                    _ if (a, b) == (winner, loser) => for_a,
                    _ if (a, b) == (loser, winner) => for_b,
                    _ => points(a, b),
                }),
            );
        }
    }
    for (x, y) in [(Gesture::Scissors, Gesture::Rock), (Gesture::Lizard, Gesture::Spock)] {
        let advice = message!(
            "The numbers of {first} and {second} are swapped: 0 scissors, 1 rock, 2 paper, 3 lizard, 4 \
             Spock.",
            first = Message::term(x.name()),
            second = Message::term(y.name())
        );
        let swap =
            move |it| [(x, y), (y, x)].iter().find(|pair| pair.0 == it).map_or(it, |pair| pair.1);
        scores(
            Label::new("swaps-two-gestures", || message!("Two gestures swapped")),
            advice,
            Box::new(move |a, b| points(swap(a), swap(b))),
        );
    }

    let lengths = |game: &Game| game.cycles().map(|cycle| cycle.len() as u64);
    known.often_fails_when(
        Label::new("one-length-for-both-cycles", || message!("One length for both cycles")),
        message!(
            "It is right whenever the cycles are equally long, and fails only when they are not. \
         Each wraps at its own length, NA or NB."
        ),
        move |game| lengths(game)[0] != lengths(game)[1],
    );
    known.often_fails_when(
        Label::new("does-not-repeat-the-cycles", || message!("The cycles do not repeat")),
        message!(
            "It fails only when the game is longer than a cycle. A cycle then starts again from \
         its first gesture."
        ),
        move |game| lengths(game).iter().any(|&length| length < game.rounds()),
    );
    known.overflows(
        Label::new("too-little-room-for-a-cycle", || message!("Too little room for a cycle")),
        MAX,
        |length| message!("a cycle of {length}"),
        move |game| lengths(game)[0].max(lengths(game)[1]),
    );
    known.overflows(
        Label::new("too-little-room-for-rounds", || message!("Too little room for the rounds")),
        MAX,
        |rounds| plural!(rounds, "{count} round", "{count} rounds"),
        Game::rounds,
    );
}

/// What A and B score in a round.
type Points = dyn Fn(Gesture, Gesture) -> [u64; 2] + Send + Sync;

fn points(a: Gesture, b: Gesture) -> [u64; 2] {
    [a.beats(b), b.beats(a)].map(u64::from)
}

/// The order of play, with a handle on each thing that people get wrong.
#[derive(Clone, Copy)]
struct PlayRules {
    rounds: fn(&Game) -> std::ops::Range<u64>,
    moves_on_a_draw: bool,
}

const RIGHT: PlayRules = PlayRules { rounds: |game| 0..game.rounds(), moves_on_a_draw: true };

impl PlayRules {
    fn play(self, game: &Game, points: impl Fn(Gesture, Gesture) -> [u64; 2]) -> String {
        let played = (self.rounds)(game).map(|round| game.round(round));
        // Once the cycles stop on a draw, every later round is that same draw.
        let scored =
            played.take_while(|[a, b]| self.moves_on_a_draw || a != b).map(|[a, b]| points(a, b));
        let [a, b] = scored.fold([0, 0], |total, round| [total[0] + round[0], total[1] + round[1]]);
        format!("{a} {b}\n")
    }
}
