//! The rounds with the running score, and the period that makes a huge N cheap.

use std::ops::Range;

use common::arithmetic::gcd;
use common::explain::{Page, Tint};
use common::text::{joined, plural};

use crate::{Game, Gesture, Score};

/// The rounds shown at each end.
const ROUNDS: u64 = 10;

pub(crate) fn rounds(game: &Game, total: Score, page: &mut Page) {
    page.heading("The rounds");
    page.blank();
    for (player, cycle) in ["A", "B"].into_iter().zip(game.cycles()) {
        let names = joined(cycle.iter().take(12).map(|gesture| gesture.name()), ", ");
        let rest = if cycle.len() > 12 {
            format!(", … ({} in all)", cycle.len())
        } else {
            String::new()
        };
        page.item(format_args!("{player} repeats {names}{rest}"));
    }
    if game.rounds == 0 {
        return page.say("No round is played.");
    }
    page.blank();
    let width = game.rounds.to_string().len().max(5);
    page.line(
        Tint::Faint.on(format_args!("{:>width$}  A          B         winner  score", "round")),
    );
    if game.rounds <= 2 * ROUNDS + 1 {
        play(game, 0..game.rounds, Score::default(), |line| page.line(line));
        return;
    }
    play(game, 0..ROUNDS, Score::default(), |line| page.line(line));
    page.left_out(game.rounds - 2 * ROUNDS, "round");
    // The score before the last rounds is the total less what they add.
    let last = game.rounds - ROUNDS..game.rounds;
    let added = play(game, last.clone(), Score::default(), drop);
    let before = Score { a_wins: total.a_wins - added.a_wins, b_wins: total.b_wins - added.b_wins };
    play(game, last, before, |line| page.line(line));
}

/// Plays `rounds` one by one from `score`, describing each to `show`.
fn play(game: &Game, rounds: Range<u64>, mut score: Score, mut show: impl FnMut(String)) -> Score {
    let width = game.rounds.to_string().len().max(5);
    for round in rounds {
        let [a, b] = game.round(round);
        score.record(a, b, 1);
        let (sign, winner) = match (a.beats(b), b.beats(a)) {
            (true, _) => ('>', "A"),
            (_, true) => ('<', "B"),
            _ => ('=', "draw"),
        };
        let name = |own: Gesture, other| {
            if own.beats(other) { Tint::Good } else { Tint::Plain }.on(own.name())
        };
        let (round, a, b) = (round + 1, name(a, b), name(b, a));
        show(format!(
            "{round:>width$}  {a:<8} {sign} {b:<8}  {winner:<6}  {}:{}",
            score.a_wins, score.b_wins
        ));
    }
    score
}

pub(crate) fn period(game: &Game, total: Score, page: &mut Page) {
    page.heading("The period");
    let [na, nb] = game.cycles().map(|cycle| cycle.len() as u64);
    let period = na / gcd(na, nb) * nb;
    let (periods, rest) = (game.rounds / period, game.rounds % period);
    let restart = format!(
        "Both cycles start again together after lcm({na}, {nb}) = {}.",
        plural(period, "round")
    );
    if periods == 0 {
        page.say(format_args!("{restart} This game ends before that."));
        return counting(game, page);
    }
    page.say(format_args!(
        "{restart} Every such period has the same score, and {} = {periods} × {period} + {rest}. \
         So however long the game, it is enough to count one period and the first {}.",
        game.rounds,
        plural(rest, "round"),
    ));
    let once = game.score_after(period);
    for (player, once, total) in
        [("A", once.a_wins, total.a_wins), ("B", once.b_wins, total.b_wins)]
    {
        let (rest, total) = (total - periods * once, Tint::Good.on(total));
        page.item(format_args!(
            "{player} wins {once} a period: {periods} × {once} + {rest} = {total}"
        ));
    }
    counting(game, page);
}

fn counting(game: &Game, page: &mut Page) {
    if game.rounds > 2 * ROUNDS + 1 {
        page.say(
            "The rounds left out were counted, not played. One place of A's cycle meets every \
             NA-th gesture of B's, and a tally of those slides from each place to the next.",
        );
    }
}
