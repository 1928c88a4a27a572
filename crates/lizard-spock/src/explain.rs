//! The rounds with the running score, and the period that makes a huge N cheap.

use common::arithmetic::gcd;
use common::explain::{Page, Tint};
use common::language::Message;
use common::text::padded;
use common::{message, plural};
use itertools::join;

use crate::{Game, Gesture, MOST_PLAYED, Score};

/// The rounds shown at each end.
const ROUNDS: u64 = 10;

pub(crate) fn rounds(game: &Game, page: &mut Page) -> Score {
    page.heading(message!("The rounds"));
    page.blank();
    for (player, cycle) in ["A", "B"].into_iter().zip(game.cycles()) {
        let names = join(cycle.iter().take(12).map(|&gesture| name(gesture)), ", ");
        page.item(match cycle.len() {
            ..=12 => message!("{player} repeats {names}"),
            count => message!("{player} repeats {names}, … ({count} in all)"),
        });
    }
    if game.rounds == 0 {
        page.say(message!("No round is played."));
        return Score::default();
    }
    page.blank();
    let width = game.rounds.to_string().len().max(5);
    page.line(Tint::Faint.on(format_args!(
        "{}{}",
        " ".repeat(width - 5),
        message!("round  A          B         winner  score")
    )));
    let mut lines = Vec::new();
    if game.rounds <= MOST_PLAYED {
        let total = game.play(0..game.rounds, |round, score| lines.push(line(game, round, score)));
        let count = lines.len();
        page.abridged(lines.into_iter(), count, ROUNDS as usize, "round", Page::line);
        return total;
    }
    game.play(0..ROUNDS, |round, score| page.line(line(game, round, score)));
    page.left_out(game.rounds - 2 * ROUNDS, "round");
    let before = game.score_after(game.rounds - ROUNDS);
    let total = |added: Score| Score {
        a_wins: before.a_wins + added.a_wins,
        b_wins: before.b_wins + added.b_wins,
    };
    let last = game.rounds - ROUNDS..game.rounds;
    total(game.play(last, |round, added| page.line(line(game, round, total(added)))))
}

fn line(game: &Game, round: u64, Score { a_wins, b_wins }: Score) -> String {
    let width = game.rounds.to_string().len().max(5);
    let [a, b] = game.round(round);
    let (sign, winner) = match (a.beats(b), b.beats(a)) {
        (true, _) => ('>', "A".into()),
        (_, true) => ('<', "B".into()),
        _ => ('=', message!("draw")),
    };
    let shown = |own: Gesture, other| {
        if own.beats(other) { Tint::Good } else { Tint::Plain }
            .on(padded(&name(own).to_string(), 8))
    };
    let (round, a, b, winner) =
        (round + 1, shown(a, b), shown(b, a), padded(&winner.to_string(), 6));
    format!("{round:>width$}  {a} {sign} {b}  {winner}  {a_wins}:{b_wins}")
}

fn name(gesture: Gesture) -> Message {
    match gesture {
        Gesture::Scissors => message!("scissors"),
        Gesture::Rock => message!("rock"),
        Gesture::Paper => message!("paper"),
        Gesture::Lizard => message!("lizard"),
        Gesture::Spock => message!("Spock"),
    }
}

pub(crate) fn period(game: &Game, total: Score, page: &mut Page) {
    page.heading(message!("The period"));
    let [na, nb] = game.cycles().map(|cycle| cycle.len() as u64);
    let period = na / gcd(na, nb) * nb;
    let (periods, rest) = (game.rounds / period, game.rounds % period);
    let restart = message!(
        "Both cycles start again together after lcm({na}, {nb}) = {rounds}.",
        rounds = plural!(period, "{count} round", "{count} rounds")
    );
    if periods == 0 {
        page.say(message!("{restart} This game ends before that."));
        return counting(game, page);
    }
    page.say(message!("{restart} Every such period has the same score, and {all} = {periods} × {period} + {rest}. \
         So however long the game, it is enough to count one period and the first {first}.", all = game.rounds, first = plural!(rest, "{count} round", "{count} rounds")));
    let once = game.score_after(period);
    for (player, once, total) in
        [("A", once.a_wins, total.a_wins), ("B", once.b_wins, total.b_wins)]
    {
        let (rest, total) = (total - periods * once, Tint::Good.on(total));
        page.item(message!("{player} wins {once} a period: {periods} × {once} + {rest} = {total}"));
    }
    counting(game, page);
}

fn counting(game: &Game, page: &mut Page) {
    if game.rounds > MOST_PLAYED {
        page.say(message!(
            "The rounds left out were counted, not played. One place of A's cycle meets every \
             NA-th gesture of B's, and a tally of those slides from each place to the next."
        ));
    }
}
