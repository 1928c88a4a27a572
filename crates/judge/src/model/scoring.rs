//! Adding up a program's results on the tests, in the way of any judge.

use std::fmt;
use std::ops::Range;

use serde::{Serialize, Serializer};

use super::compare::{Credit, Judgement};

/// Full marks, unless a package says otherwise.
pub const FULL: f64 = 100.0;

/// Points, in hundredths.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Score(u64);

pub struct Scoring {
    pub whole: Subtask,
    /// Whether part marks on a test are rounded down to whole points.
    pub rounds_down: bool,
    /// Full marks, where the checker gives the points and the tests do not show them.
    pub stated_full: Option<f64>,
}

/// Tests and smaller subtasks that earn a score together.
#[derive(Default)]
pub struct Subtask {
    pub members: Vec<Member>,
    pub total: Aggregation,
    /// It earns nothing unless these tests pass.
    pub needs: Vec<usize>,
    /// Whether the members after the first that fails are left out.
    pub stops_at_a_failure: bool,
    /// When the subtask above takes this one for passed.
    pub passes: PassRule,
}

pub enum Member {
    /// With its place among the problem's tests.
    Test {
        index: usize,
        points: f64,
    },
    Subtask(Subtask),
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Aggregation {
    #[default]
    Sum,
    Mean,
    Min,
    Max,
}

#[derive(Clone, Copy, Default)]
pub enum PassRule {
    #[default]
    AllPass,
    AnyPasses,
    Always,
}

impl Score {
    pub fn new(points: f64) -> Self {
        Self((points * 100.0).round() as u64)
    }

    pub fn points(self) -> f64 {
        self.0 as f64 / 100.0
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.points().fmt(f)
    }
}

impl Serialize for Score {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0 % 100 {
            0 => serializer.serialize_u64(self.0 / 100),
            _ => serializer.serialize_f64(self.points()),
        }
    }
}

impl Subtask {
    pub fn new(total: Aggregation, members: impl IntoIterator<Item = Member>) -> Self {
        Self { members: members.into_iter().collect(), total, ..Self::default() }
    }

    /// It earns `points` if all its tests pass, and otherwise none.
    pub fn all_or_nothing(tests: impl IntoIterator<Item = usize>, points: f64) -> Self {
        let needs = Vec::from_iter(tests);
        let members = needs.iter().map(|&index| Member::Test { index, points }).collect();
        Self { members, total: Aggregation::Min, needs, ..Self::default() }
    }

    /// Each test earns the same part of `points`.
    pub fn in_equal_shares(tests: Range<usize>, points: f64) -> Self {
        let points = points / tests.len() as f64;
        Self::new(Aggregation::Sum, tests.map(|index| Member::Test { index, points }))
    }

    /// Its own tests, at any depth.
    pub fn tests(&self) -> Vec<usize> {
        self.members.iter().flat_map(Member::tests).collect()
    }

    /// Whether it passes, and what it earns.
    fn result(&self, of_test: &dyn Fn(usize, f64) -> (bool, f64)) -> (bool, f64) {
        if self.needs.iter().any(|&index| !of_test(index, 0.0).0) {
            return (false, 0.0);
        }
        let (mut passed, mut earned) = (0, Vec::new());
        for member in &self.members {
            let (passes, points) = member.result(of_test);
            passed += usize::from(passes);
            earned.push(points);
            if self.stops_at_a_failure && !passes {
                break;
            }
        }
        let points = earned.iter().copied().reduce(match self.total {
            Aggregation::Sum | Aggregation::Mean => |a, b| a + b,
            Aggregation::Min => f64::min,
            Aggregation::Max => f64::max,
        });
        let divisor = if self.total == Aggregation::Mean { earned.len() as f64 } else { 1.0 };
        let passes = match self.passes {
            PassRule::AllPass => passed == earned.len(),
            PassRule::AnyPasses => passed > 0 || earned.is_empty(),
            PassRule::Always => true,
        };
        (passes, points.map_or(0.0, |points| points / divisor))
    }
}

impl Member {
    pub fn tests(&self) -> Vec<usize> {
        match self {
            Self::Test { index, .. } => vec![*index],
            Self::Subtask(subtask) => subtask.tests(),
        }
    }

    /// What it earns if every test passes.
    pub fn full(&self) -> Score {
        Score::new(self.result(&|_, points| (true, points)).1)
    }

    fn result(&self, of_test: &dyn Fn(usize, f64) -> (bool, f64)) -> (bool, f64) {
        match self {
            Self::Test { index, points } => of_test(*index, *points),
            Self::Subtask(subtask) => subtask.result(of_test),
        }
    }
}

impl Scoring {
    pub fn new(whole: Subtask) -> Self {
        Self { whole, rounds_down: false, stated_full: None }
    }

    pub fn full(&self) -> Score {
        Score::new(self.stated_full.unwrap_or(self.whole.result(&|_, points| (true, points)).1))
    }

    /// There is one of `results` for each test.
    pub fn score(&self, results: &[&Judgement]) -> Score {
        Score::new(self.whole.result(&self.crediting(results)).1)
    }

    /// What each of the [`parts`](Self::parts) earns.
    pub fn by_part(&self, results: &[&Judgement]) -> Vec<Score> {
        let earned = |part: &Member| Score::new(part.result(&self.crediting(results)).1);
        self.parts().into_iter().map(earned).collect()
    }

    /// The tests and subtasks whose scores add up to the whole. There are none if it is no sum.
    pub fn parts(&self) -> Vec<&Member> {
        let mut subtask = &self.whole;
        while subtask.total == Aggregation::Sum {
            let parts = Vec::from_iter(subtask.members.iter().filter(|it| it.full().0 > 0));
            match parts[..] {
                [Member::Subtask(only)] => subtask = only,
                _ => return parts,
            }
        }
        Vec::new()
    }

    /// Whether any of the parts is a subtask of several tests.
    pub fn has_subtasks(&self) -> bool {
        self.parts().iter().any(|part| part.tests().len() > 1)
    }

    fn crediting(&self, results: &[&Judgement]) -> impl Fn(usize, f64) -> (bool, f64) {
        move |index, points| {
            let result = results[index];
            let earned = match result.credit {
                None => points * f64::from(result.is_accepted()),
                // 100 × 0.29 comes to a little under 29.
                Some(Credit::Share(share)) if self.rounds_down => (points * share + 1e-9).floor(),
                Some(Credit::Share(share)) => points * share,
                Some(Credit::Points(points)) => points,
            };
            (result.is_accepted(), earned)
        }
    }
}

/// Whole shares of `points`. The last ones get what is left over.
pub fn whole_shares(points: u64, count: usize) -> impl Iterator<Item = u64> {
    let count = count as u64;
    (0..count).map(move |index| points / count + u64::from(index >= count - points % count))
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;
    use pretty_assertions::assert_eq;

    use super::*;
    use crate::model::Verdict;

    /// Of each test, `+` passes, `-` fails, and `h` earns half.
    fn score(scoring: &Scoring, results: &str) -> String {
        let failed = Judgement::rejected(Verdict::WrongAnswer, None, "".into());
        let results = results.chars().map(|result| match result {
            '+' => Judgement::ACCEPTED,
            'h' => Judgement { credit: Some(Credit::Share(0.5)), ..failed.clone() },
            _ => failed.clone(),
        });
        scoring.score(&results.collect_vec().iter().collect_vec()).to_string()
    }

    fn of(total: Aggregation, points: &[f64]) -> Subtask {
        let test = |(index, &points)| Member::Test { index, points };
        Subtask::new(total, points.iter().enumerate().map(test))
    }

    #[test]
    fn each_total_counts_part_marks() {
        for (total, expected) in [
            (Aggregation::Sum, "37.5"),
            (Aggregation::Mean, "18.75"),
            (Aggregation::Min, "12.5"),
            (Aggregation::Max, "25"),
        ] {
            assert_eq!(score(&Scoring::new(of(total, &[25.0, 25.0])), "h+"), expected);
        }
        let whole =
            Scoring { rounds_down: true, ..Scoring::new(of(Aggregation::Sum, &[25.0, 25.0])) };
        assert_eq!(score(&whole, "h+"), "37");
        assert_eq!(score(&Scoring::new(Subtask::all_or_nothing(0..2, 100.0)), "h+"), "0");
    }

    #[test]
    fn a_failure_can_cost_more_than_its_own_points() {
        let stopping =
            Subtask { stops_at_a_failure: true, ..of(Aggregation::Sum, &[1.0, 2.0, 4.0]) };
        assert_eq!(score(&Scoring::new(stopping), "+-+"), "1");
        let second = Subtask { needs: vec![0], ..Subtask::in_equal_shares(1..3, 70.0) };
        let parts = [Subtask::all_or_nothing([0], 30.0), second].map(Member::Subtask);
        let scoring = Scoring::new(Subtask::new(Aggregation::Sum, parts));
        assert_eq!(["++-", "-++", "+++"].map(|it| score(&scoring, it)), ["65", "0", "100"]);
    }

    #[test]
    fn the_last_shares_get_what_is_left_over() {
        assert_eq!(whole_shares(100, 7).collect_vec(), [14, 14, 14, 14, 14, 15, 15]);
        assert_eq!(whole_shares(100, 0).count(), 0);
    }
}
