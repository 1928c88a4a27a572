//! What an input keeps beyond its limits: an order, no repeats, a tree, one `S`, a real date.
//!
//! A promise is proposed if the statement has words for it or chance would not explain it, and is
//! taken only if every sample keeps it.

use std::collections::HashMap;
use std::rc::Rc;
use std::sync::Arc;

use itertools::Itertools;
use regex::Regex;

use super::chance::{self, UNLIKELY};

use super::clues::{Findings, InputClues};
use super::draft::{Content, Extent, InputDraft, Kind, LimitOrigin, Value};
use super::statement::{ONE, Sentence};
use super::{budget, coincidences, dates};
use crate::model::Message;
use crate::notation::Description;

/// An input's values, by name or by fixed text, in a run for each list or repeat.
pub type NamedValues<'a> = HashMap<String, Vec<Vec<&'a str>>>;
pub type InputCheck = Arc<dyn Fn(&NamedValues<'_>) -> bool + Send + Sync>;

pub struct InputPromise {
    /// As a clause.
    pub words: Message,
    /// If not, it is doubtful.
    pub is_stated: bool,
    pub keeping: Keeping,
}

pub enum Keeping {
    /// By this change to the description.
    Written(Rc<dyn Fn(&mut InputDraft)>),
    Checked(InputCheck),
}

/// How surely the statement says something of a value.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Certainty {
    /// It may as well be about the task.
    InTheStory,
    /// It is a promise, but may be about another value.
    OfSome,
    OfIt,
}

pub struct PromiseSearch<'a> {
    /// With all the promises so far.
    pub draft: InputDraft,
    pub clues: InputClues<'a>,
    pub findings: &'a mut Findings,
    pub promises: Vec<InputPromise>,
}

pub fn find(
    draft: &InputDraft,
    clues: InputClues<'_>,
    findings: &mut Findings,
) -> Vec<InputPromise> {
    let mut finder = PromiseSearch { draft: draft.clone(), clues, findings, promises: Vec::new() };
    for (row, content) in draft.rows.iter().map(|it| &it.content).enumerate() {
        match content {
            Content::Repeat(..) => finder.rounds(row),
            Content::Forms(forms) => forms.iter().for_each(|form| finder.neighbours(form)),
        }
    }
    for index in (0..draft.values.len()).filter(|&it| !draft.values[it].name.is_empty()) {
        finder.conditions(index);
        finder.order(index);
        finder.repeats(index);
        finder.letters(index);
        finder.lengths(index);
        finder.findings.unkept.extend(coincidences::of(draft, index));
    }
    finder.checks();
    finder.promises
}

impl PromiseSearch<'_> {
    /// Takes a promise if the samples keep it. `cue` is there if the statement makes it, in those words.
    pub fn propose(
        &mut self,
        words: Message,
        cue: Option<&'static Regex>,
        keep: impl Fn(&mut InputDraft) + 'static,
    ) -> bool {
        let is_kept = self.draft.attempt(&keep);
        if is_kept {
            self.findings.kept.extend(cue);
            self.promises.push(InputPromise {
                words,
                is_stated: cue.is_some(),
                keeping: Keeping::Written(Rc::new(keep)),
            });
        }
        is_kept
    }

    /// The same, for one that is kept by leaving inputs out.
    pub fn propose_check(
        &mut self,
        words: Message,
        cue: Option<&'static Regex>,
        check: impl Fn(&NamedValues<'_>) -> bool + Send + Sync + 'static,
    ) -> bool {
        let description = Description::untried(&self.draft.text());
        let is_kept = description
            .is_ok_and(|it| self.draft.samples.iter().all(|sample| check(&it.values(sample))));
        if is_kept {
            self.findings.kept.extend(cue);
            self.promises.push(InputPromise {
                words,
                is_stated: cue.is_some(),
                keeping: Keeping::Checked(Arc::new(check)),
            });
        }
        is_kept
    }

    /// `None` if it has these `words` of other values only, or not at all.
    fn is_said_of(&self, index: usize, words: &Regex) -> Option<Certainty> {
        pattern!(OF_WORDS = r"(?i)姓名|名字|名称|单词|字符串|\b(?:names?|words?|strings?)\b");
        pattern!(
            IS_THE_TASK = r"(?i)输出|[^已好过]排[序列名]|请|要求|是否|如果|若|使|\b(?:print|output|sort|arrange|whether|if|should)\b"
        );
        pattern!(OF_LABELS = r"(?i)[学编名]号|\bids?\b");
        let (statement, value) = (self.clues.statement, &self.draft.values[index]);
        let is_many = |it: usize| !self.draft.extents_of(it).is_empty();
        let peers = || {
            (0..self.draft.values.len()).filter(|&it| {
                !self.draft.values[it].name.is_empty() && (is_many(it) || !is_many(index))
            })
        };
        let is_of_it = |(sentence, found): (&Sentence, regex::Match<'_>)| {
            let end = sentence.text[found.end()..]
                .find([',', ')'])
                .map_or(sentence.text.len(), |it| it + found.end());
            let mut clauses = sentence.text[..end].rsplit([',', '(']).peekable();
            let is_firm =
                sentence.promise.is_some() || statement.formats().contains(&&*sentence.text);
            if !is_firm && IS_THE_TASK.is_match(clauses.peek()?) {
                return None;
            }
            // Its subject is the nearest before it.
            let is_the_subject = |clause: &str| {
                let names = statement.names_in(clause);
                let is_named = |it: &Value| {
                    it.called
                        .as_ref()
                        .is_some_and(|own| names.iter().any(|name| name.base == own.base))
                };
                match () {
                    () if is_named(value) => Some(true),
                    () if peers().any(|it| is_named(&self.draft.values[it])) => Some(false),
                    () if OF_WORDS.is_match(clause) => Some(value.number().is_none()),
                    () => OF_LABELS
                        .is_match(clause)
                        .then(|| peers().next() == Some(index) || !value.extents.is_empty()),
                }
            };
            match clauses.find_map(is_the_subject) {
                Some(false) => None,
                _ if !is_firm => Some(Certainty::InTheStory),
                None if peers().count() > 1 && is_many(index) => Some(Certainty::OfSome),
                _ => Some(Certainty::OfIt),
            }
        };
        let places = statement
            .about_inputs()
            .flat_map(|it| words.find_iter(&it.text).map(move |found| (it, found)));
        places.flat_map(is_of_it).max()
    }

    fn numbers(&self, index: usize) -> Vec<Vec<f64>> {
        self.draft.values[index]
            .runs
            .iter()
            .map(|run| run.iter().flat_map(|it| it.parse()).collect())
            .collect()
    }

    fn order(&mut self, index: usize) {
        pattern!(ORDER = r"(?i)[升降有]序|从[小大低高早]到|由[小大低高]到|递[增减]|单调|[不非]下?[降减增]|上升|排[好过]序|已排序|顺序给出|先后顺序|时间顺序"
            r"|sorted|(?:in|de)creasing|(?:a|de)scending|chronological");
        pattern!(
            TIES = r"(?i)[不非]严格|[不非]下?[降减增]|非递|相[同等]的?[元数]|可能.{0,4}(?:重复|相[同等])|non-?(?:in|de)creasing|not necessarily|duplicates|may (?:repeat|be equal)"
        );
        pattern!(STRICT = r"(?i)严格|递[增减]|上升|strict|(?:in|de)creasing");
        let (value, statement) = (self.draft.values[index].clone(), self.clues.statement);
        if self.draft.extents_of(index).is_empty()
            || value.extents.len() > 1
            || value.runs.iter().all(|it| it.len() < 2)
        {
            return;
        }
        let strictness =
            self.findings.ordered.iter().filter(|it| it.0 == index).map(|it| it.1).max();
        let said = strictness
            .map(|_| Certainty::OfIt)
            .or(self.is_said_of(index, &ORDER))
            .filter(|&it| it > Certainty::InTheStory || !self.clues.program.sorts());
        let is_lazy = !statement.sentences.is_empty()
            && self.numbers(index).iter().all(|it| chance::is_a_count(it));
        let is_unlikely =
            chance::of_order(&value.runs) < UNLIKELY && !is_lazy && !self.clues.program.sorts();
        if said.is_none() && !is_unlikely {
            return;
        }
        let (name, cue) = (&value.name, (said == Some(Certainty::OfIt)).then_some(&*ORDER));
        let orders = [
            ("sorted", message!("`{name}` is sorted")),
            ("descending", message!("`{name}` is in descending order")),
        ];
        let is_kept = orders.into_iter().any(|(rule, words)| {
            self.propose(words, cue, move |it| it.values[index].rules.push(rule.into()))
        });
        self.findings.kept.extend(is_kept.then_some(&*ORDER));
        if is_kept && strictness.unwrap_or(statement.says(&STRICT) && !statement.says(&TIES)) {
            self.propose_distinct(index, cue);
        }
        if !is_kept
            && strictness.is_some()
            && !self.draft.fits_with(|it| it.values[index].rules.push("sorted".into()), &[])
        {
            self.findings.unkept.push(message!("`{name}` is sorted"));
        }
    }

    fn propose_distinct(&mut self, index: usize, cue: Option<&'static Regex>) {
        let words =
            message!("no value of `{name}` comes twice", name = self.draft.values[index].name);
        if self.draft.values[index].rules.iter().any(|it| it == "distinct") {
            return self.findings.kept.extend(cue);
        }
        let count = budget::largest(
            &self.draft,
            &self.draft.extents_of(index).into_iter().tail(1).collect_vec(),
        );
        self.propose(words, cue, move |draft| {
            draft.values[index].rules.push("distinct".into());
            // There must be enough values to choose from.
            let range = draft.values[index].number().map(|it| &mut draft.ranges[it]);
            if let Some(range) = range
                .filter(|it| it.origins[1] == LimitOrigin::Samples && it.formulas[1].is_empty())
            {
                range.ends[1] = range.ends[1].max(count * ONE);
            }
        });
    }

    fn repeats(&mut self, index: usize) {
        pattern!(PERMUTATION = r"(?i)的一?个?全?排列|permutation");
        let value = self.draft.values[index].clone();
        let Some(count) = self.draft.extents_of(index).last().map(|&it| it.clone()) else { return };
        let span = value.number().map(|it| &self.draft.ranges[it]).map(|range| {
            let is_stated =
                range.origins[1] == LimitOrigin::Statement && range.formulas[1].is_empty();
            let [least, most] = if is_stated { range.ends } else { range.seen };
            ((most - least) / range.step() + 1) as f64
        });
        let is_lazy = self.numbers(index).iter().all(|it| chance::is_a_count(it));
        let is_unlikely = !is_lazy
            && span.is_some_and(|it| {
                chance::of_no_repeat(value.runs.iter().map(Vec::len), it) < UNLIKELY
            });
        if let (Some(range), Extent::Of(size, 1, 0), true) =
            (value.number(), &count, self.clues.statement.says(&PERMUTATION))
        {
            let (formula, bounding) =
                (self.draft.extent_text(&count), self.draft.values[*size].number());
            let keep = move |draft: &mut InputDraft| {
                draft.bound(range, 1, formula.clone(), bounding, LimitOrigin::Statement);
                draft.ranges[range].ends[0] = ONE;
                draft.values[index].rules.push("distinct".into());
            };
            self.propose(
                message!("`{name}` is a permutation", name = value.name),
                Some(&PERMUTATION),
                keep,
            );
        }
        let said = self.is_said_of(index, &DISTINCT).filter(|_| !self.has_a_shape(value.row));
        if said.is_some() || is_unlikely && !self.has_a_shape(value.row) {
            self.propose_distinct(index, (said == Some(Certainty::OfIt)).then_some(&*DISTINCT));
            self.findings.kept.extend(
                said.map(|_| &*DISTINCT)
                    .filter(|_| self.draft.values[index].rules.iter().any(|it| it == "distinct")),
            );
        }
    }

    fn has_a_shape(&self, row: usize) -> bool {
        !self.shape_around(row).is_empty()
    }

    /// That of the innermost repeat.
    fn shape_around(&self, row: usize) -> &'static str {
        match self.draft.repeats_around(row).first().map(|&it| &self.draft.rows[it].content) {
            Some(Content::Repeat(_, shape)) => shape,
            _ => "",
        }
    }

    /// That a number is odd, even or not 0.
    fn conditions(&mut self, index: usize) {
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
    fn letters(&mut self, index: usize) {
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
    fn lengths(&mut self, index: usize) {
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

    /// What values on one line keep between them.
    fn neighbours(&mut self, form: &[usize]) {
        pattern!(
            OF_RANGES = r"(?i)区间|之间的|范围内|[开起]始.*(?:结束|终止)|左端|左[上下]角|\b(?:range|interval|segment|inclusive|corner)|\b(?:start|begin).*\b(?:end|finish)"
        );
        pattern!(UNEQUAL = r"([A-Za-z]\w*)≠([A-Za-z]\w*)");
        let statement = self.clues.statement;
        if let Some(is_firm) = dates::are_promised(statement, self.findings) {
            let mut rest = form;
            while let [first, ..] = rest {
                let (mut dated, name) =
                    (self.draft.clone(), self.draft.values[*first].name.clone());
                let taken = dates::join(&mut dated, rest, statement);
                let changed = rest[..taken.unwrap_or(0)]
                    .iter()
                    .map(|&it| (it, dated.values[it].clone()))
                    .collect_vec();
                let keep = move |draft: &mut InputDraft| {
                    changed.iter().for_each(|(at, value)| draft.values[*at] = value.clone())
                };
                let is_kept = taken.is_some()
                    && self.propose(
                        message!("the date at `{name}` is a real one"),
                        is_firm.then_some(&*dates::IS_VALID),
                        keep,
                    );
                rest = &rest[taken.filter(|_| is_kept).unwrap_or(1)..];
            }
        }
        let singles = form
            .iter()
            .copied()
            .enumerate()
            .filter(|&(_, it)| self.draft.values[it].extents.is_empty());
        let numbers = singles
            .flat_map(|(at, it)| Some((at, it, self.draft.values[it].number()?)))
            .collect_vec();
        for ((at, a, first), (next, b, second)) in numbers.iter().copied().tuple_combinations() {
            let [left, right] = [a, b].map(|it| self.draft.values[it].name.clone());
            let are_alike = self.draft.ranges[first].end(1) == self.draft.ranges[second].end(1)
                || self.draft.ranges[second].origins[1] == LimitOrigin::Samples;
            let is_named = |it: regex::Captures<'_>| {
                [1, 2]
                    .map(|at| super::statement::StatedName::new(&it[at]).text())
                    .iter()
                    .sorted()
                    .eq([&left, &right].into_iter().sorted())
            };
            let are_unequal = statement
                .about_inputs()
                .flat_map(|it| UNEQUAL.captures_iter(&it.text))
                .any(is_named);
            let are_distinct = are_alike
                && self.draft.extents_of(a).is_empty()
                && self.draft.counted_by(first).is_empty()
                && self.is_said_of(b, &DISTINCT) == Some(Certainty::OfIt);
            let row = self.draft.values[a].row;
            let is_a_graph = self.has_a_shape(row) && self.shape_around(row) != "distinct";
            if are_unequal && !is_a_graph || are_distinct && !self.has_a_shape(row) {
                let test = format!("{right} != {left}");
                self.propose(
                    message!("`{left}` and `{right}` differ"),
                    Some(if are_unequal { &UNEQUAL } else { &DISTINCT }),
                    move |it| it.values[b].conditions.push(test.clone()),
                );
            }
            self.findings.kept.extend(are_unequal.then_some(&*UNEQUAL));
            let is_a_pair = are_alike
                && self.draft.ranges[second].formulas[0].is_empty()
                && !self.has_a_shape(self.draft.values[a].row)
                && [first, second].iter().all(|&it| self.draft.counted_by(it).is_empty())
                && (next == at + 1 && numbers.len() != 4
                    || next == at + 2 && numbers.len() == 4
                    || left.eq_ignore_ascii_case("l"));
            let overlaps = self.draft.ranges[first].seen[1] > self.draft.ranges[second].seen[0];
            let is_unlikely =
                overlaps && 0.5_f64.powi(self.draft.values[a].words().count() as i32) < UNLIKELY;
            if is_a_pair
                && (is_unlikely
                    || statement.says(&OF_RANGES)
                    || left.eq_ignore_ascii_case("l") && right.eq_ignore_ascii_case("r"))
            {
                let formula = left.clone();
                let keep = move |it: &mut InputDraft| {
                    it.bound(second, 0, formula.clone(), Some(first), LimitOrigin::Samples)
                };
                self.propose(message!("`{left}` is at most `{right}`"), None, keep);
            }
        }
    }
}

pattern!(pub DISTINCT = r"(?i)[互各]不(?:相[同等]|重复)|两两不|没有两\p{Han}{1,5}(?:同时|相同|一样)(?:\p{Han}{0,2}$)?|[没不]会?有?(?:重复|重名|相同)|[均都]不相?同|无重复|不同的|[号名]都?是?唯一|distinct|unique|different|no two|no duplicate|without repe");

fn keep_once(draft: &mut InputDraft, index: usize, letters: &str) {
    // In a grid of digits, those that come once are the highest.
    if let Some(range) = draft.values[index].number() {
        let least = letters.chars().flat_map(|it| it.to_digit(10)).min().unwrap_or(0);
        draft.ranges[range].ends[1] = (i128::from(least) - 1) * ONE;
    }
    draft.values[index].rules.push(format!("once \"{letters}\""));
}
