//! Models of the mistakes that people make, each a small variant of a problem's rules.

use std::marker::PhantomData;

use crate::subject::{Judged, Subject, right_answer};

pub struct Mistake {
    /// A few words, for the table of an export. Variants of one mistake share them.
    pub name: &'static str,
    /// What the program does, and what the rule really is.
    pub advice: String,
    pub model: Model,
}

type OnInput<T> = Box<dyn Fn(&str) -> T>;
type OnOutput = Box<dyn Fn(&str, &str) -> bool>;

pub enum Model {
    /// A program with this mistake prints exactly this.
    Prints(OnInput<String>),
    /// Such programs differ in detail. `example` is one, and `matches` recognises the
    /// output of any, whether it is wrong or happens to be right.
    Resembles { example: OnInput<String>, matches: OnOutput },
    /// What it prints cannot be foreseen, but it fails only on these inputs, and on at least this
    /// percentage of them.
    FailsWhen { condition: OnInput<bool>, percent: usize },
    /// It misreads its input, and is right once that is rewritten in one of these ways.
    RightAfter(&'static [fn(&str) -> String]),
    /// It is right, but too slow for these inputs.
    SlowWhen(OnInput<bool>),
    /// It has room for less than the `limit` of some size.
    Overflows { size: OnInput<u64>, limit: u64, words: fn(u64) -> String },
}

impl Mistake {
    /// Whether a program with this mistake fails on `input`.
    pub fn is_caught_by(&self, subject: &Subject, input: &str) -> bool {
        match &self.model {
            Model::Prints(example) | Model::Resembles { example, .. } => {
                (subject.check)(input, &example(input)).is_ok_and(|outcome| !outcome.is_accepted())
            }
            Model::FailsWhen { condition, .. } | Model::SlowWhen(condition) => condition(input),
            Model::RightAfter(rewrites) => rewrites.iter().all(|rewrite| rewrite(input) != input),
            Model::Overflows { size, limit, .. } => size(input) >= *limit,
        }
    }
}

/// The list of one problem's mistakes while it is being made.
pub struct Mistakes<P> {
    list: Vec<Mistake>,
    problem: PhantomData<P>,
}

impl<P: Judged> Mistakes<P> {
    pub fn list() -> Vec<Mistake> {
        let mut known = Self { list: Vec::new(), problem: PhantomData };
        P::mistakes(&mut known);
        known.list
    }

    pub fn prints(
        &mut self,
        name: &'static str,
        advice: impl Into<String>,
        output: impl Fn(&P::Input<'_>) -> String + 'static,
    ) {
        self.add(name, advice, Model::Prints(Self::on_text(output)));
    }

    /// A mistake that is the right answer with `edit` applied.
    pub fn edits(
        &mut self,
        name: &'static str,
        advice: &str,
        edit: impl Fn(&str) -> String + 'static,
    ) {
        self.prints(name, advice, move |input| edit(&right_answer::<P>(input)));
    }

    pub fn resembles(
        &mut self,
        name: &'static str,
        advice: &str,
        example: impl Fn(&P::Input<'_>) -> String + 'static,
        matches: impl Fn(&P::Input<'_>, &str) -> bool + 'static,
    ) {
        let example = Self::on_text(example);
        let matches = Box::new(move |text: &str, output: &str| {
            P::default().parse(text).is_ok_and(|input| matches(&input, output))
        });
        self.add(name, advice, Model::Resembles { example, matches });
    }

    /// A mistake that shows on every input that meets `condition`, and on no other.
    pub fn fails_when(
        &mut self,
        name: &'static str,
        advice: &str,
        condition: impl Fn(&P::Input<'_>) -> bool + 'static,
    ) {
        self.add(
            name,
            advice,
            Model::FailsWhen { condition: Self::on_text(condition), percent: 100 },
        );
    }

    /// As [`fails_when`](Self::fails_when), for a mistake that luck often hides.
    pub fn often_fails_when(
        &mut self,
        name: &'static str,
        advice: &str,
        condition: impl Fn(&P::Input<'_>) -> bool + 'static,
    ) {
        self.add(
            name,
            advice,
            Model::FailsWhen { condition: Self::on_text(condition), percent: 50 },
        );
    }

    /// `%c` without a space before it. Each of `rewrites` takes some line breaks out of an input.
    pub fn reads_line_breaks(&mut self, rewrites: &'static [fn(&str) -> String]) {
        let advice = "It is right once line breaks are taken out of the input, so it reads them as \
                      data. `%c` and `getchar` read line breaks too; a space before the `%c` \
                      skips them.";
        self.add("reads line breaks as data", advice, Model::RightAfter(rewrites));
    }

    pub fn slow_when(
        &mut self,
        name: &'static str,
        advice: &str,
        condition: impl Fn(&P::Input<'_>) -> bool + 'static,
    ) {
        self.add(name, advice, Model::SlowWhen(Self::on_text(condition)));
    }

    /// A size for which a program needs room, up to `limit`. `words` puts a value in a phrase.
    pub fn overflows(
        &mut self,
        name: &'static str,
        limit: u64,
        words: fn(u64) -> String,
        size: impl Fn(&P::Input<'_>) -> u64 + 'static,
    ) {
        let advice = format!(
            "an array too small? Or a type too narrow? The tests go up to {}.",
            words(limit)
        );
        self.add(name, advice, Model::Overflows { size: Self::on_text(size), limit, words });
    }

    fn add(&mut self, name: &'static str, advice: impl Into<String>, model: Model) {
        self.list.push(Mistake { name, advice: advice.into(), model });
    }

    fn on_text<T>(function: impl Fn(&P::Input<'_>) -> T + 'static) -> OnInput<T> {
        Box::new(move |text| {
            function(&P::default().parse(text).expect("the judge's inputs are valid"))
        })
    }
}
