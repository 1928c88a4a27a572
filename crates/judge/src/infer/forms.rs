//! Promises about the form of one value: odd, balanced, one `S`, as long as another.

use itertools::Itertools;
use regex::Regex;

use super::draft::{InputDraft, Kind, Value};
use super::promises::PromiseSearch;
use super::statement::ONE;
use super::subjects::Certainty;

impl PromiseSearch<'_> {
    /// That a number is odd, even or not 0.
    pub(super) fn conditions(&mut self, index: usize) {
        pattern!(
            ODD = r"(?i)[是为个的正]奇数|\b(?:is|are|an|be|always) odd\b|odd (?:positive )?(?:integer|number)"
        );
        pattern!(
            EVEN = r"(?i)[是为个的正]偶数|\b(?:is|are|an|be|always) even\b|even (?:positive )?(?:integer|number)"
        );
        pattern!(
            NOT_ZERO = r"(?i)≠ ?0|不[为是等]于? ?[0零]|非 ?[0零]|non-?zero|not (?:be |equal to )?(?:0|zero)"
        );
        let value = self.draft.values[index].clone();
        let (name, is_a_number) = (&value.name, value.number().is_some());
        let conditions: [(&'static Regex, _, _); 3] = [
            (&ODD, "% 2 == 1", message!("`{name}` is odd")),
            (&EVEN, "% 2 == 0", message!("`{name}` is even")),
            (&NOT_ZERO, "!= 0", message!("`{name}` is not 0")),
        ];
        for (cue, test, words) in conditions.into_iter().filter(|_| is_a_number) {
            pattern!(ALWAYS = r"(?i)一定|必|总是|always|given");
            let (statement, is_a_size) = (
                self.clues.statement,
                value.number().is_some_and(|it| !self.draft.counted_by(it).is_empty()),
            );
            let is_sure = statement
                .about_inputs()
                .any(|it| cue.is_match(&it.text) && ALWAYS.is_match(&it.text));
            let is_of_another = test == "!= 0"
                && (is_a_size
                    || value.number().is_some_and(|it| self.draft.ranges[it].ends[0] > 0));
            self.findings.kept.extend(is_of_another.then_some(cue).filter(|_| !is_a_size));
            if let Some(said) = self
                .is_said_of(index, cue)
                .filter(|&it| (it > Certainty::InTheStory || is_sure) && !is_of_another)
            {
                let test = format!("{name} {test}");
                let is_kept =
                    self.propose(words, (said == Certainty::OfIt).then_some(cue), move |it| {
                        it.values[index].conditions.push(test.clone())
                    });
                self.findings.kept.extend(is_kept.then_some(cue));
            }
        }
    }

    /// Balanced brackets, and the letters that a grid has just once.
    pub(super) fn letters(&mut self, index: usize) {
        pattern!(BALANCED = r"(?i)合法|匹配|配对|balanced|regular|well-formed|valid|correct");
        pattern!(
            ONCE = r"(?i)恰好?有?|有且|唯一|只有一|各有?一|exactly one|only one|single|unique|exactly once"
        );
        let value = self.draft.values[index].clone();
        let (name, statement) = (&value.name, self.clues.statement);
        let firm = |cue: &'static Regex| {
            statement
                .about_inputs()
                .any(|it| {
                    cue.is_match(&it.text)
                        && (it.promise.is_some() || statement.formats().contains(&&*it.text))
                })
                .then_some(cue)
        };
        if matches!(value.kind, Kind::Letters { .. })
            && value.words().any(|it| it.contains(['(', '[', '{']))
        {
            self.propose(
                message!("the brackets of `{name}` are balanced"),
                firm(&BALANCED),
                move |it| it.values[index].rules.push("balanced".into()),
            );
        }
        let counts = value.words().flat_map(str::chars).counts();
        let is_a_map =
            value.extents.len() == 2 && counts.len() <= 6 && counts.values().sum::<usize>() > 8;
        let mut once = String::new();
        for letter in counts
            .keys()
            .copied()
            .sorted()
            .rev()
            .filter(|it| is_a_map && (counts.len() > 2 || firm(&ONCE).is_some()) && *it != '"')
        {
            let more = format!("{letter}{once}");
            if self.draft.fits_with(|it| keep_once(it, index, &more), &self.draft.samples) {
                once = more;
            }
        }
        if !once.is_empty() {
            let words = message!("`{name}` has each of `{once}` just once");
            self.propose(words, firm(&ONCE), move |it| keep_once(it, index, &once));
        }
    }

    /// That a word is as long as an earlier one.
    pub(super) fn lengths(&mut self, index: usize) {
        pattern!(AS_LONG = r"(?i)长度(?:都|均)?相[同等]|等长|(?:same|equal) length");
        let value = self.draft.values[index].clone();
        let lengths = |it: &Value| it.words().map(str::len).dedup().collect_vec();
        let is_as_long = |it: &&Value| {
            it.length().is_some() && it.extents.is_empty() && lengths(it) == lengths(&value)
        };
        let other = self.draft.values[..index].iter().find(is_as_long).map(|it| it.name.clone());
        let is_said = self.clues.statement.says(&AS_LONG);
        if let Some((range, other)) =
            value.length().zip(other).filter(|_| is_said || value.words().all(|it| it.len() > 3))
        {
            let words = message!("`{name}` is as long as `{other}`", name = value.name);
            self.propose(words, is_said.then_some(&*AS_LONG), move |draft| {
                let range = &mut draft.ranges[range];
                (range.formulas, range.is_implied) =
                    ([0, 1].map(|_| vec![format!("len({other})")]), [true; 2]);
            });
        }
    }
}

fn keep_once(draft: &mut InputDraft, index: usize, letters: &str) {
    // In a grid of digits, those that come once are the highest.
    if let Some(range) = draft.values[index].number() {
        let least = letters.chars().flat_map(|it| it.to_digit(10)).min().unwrap_or(0);
        draft.ranges[range].ends[1] = (i128::from(least) - 1) * ONE;
    }
    draft.values[index].rules.push(format!("once \"{letters}\""));
}
