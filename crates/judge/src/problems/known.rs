//! Listing a problem's mistakes in terms of its parsed input.

use std::marker::PhantomData;

use crate::model::dice::loading;
use crate::model::{Category, Label, Message, Mistake, Model, OnInput, OnOutput};

/// A part of the answer, and the test of whether an output has it right.
pub type Part<P> = (&'static str, fn(&<P as common::Problem>::Input<'_>, &str) -> bool);

/// The list of one problem's mistakes while it is being made.
pub struct Mistakes<P> {
    list: Vec<Mistake>,
    problem: PhantomData<P>,
}

impl<P: common::Problem + 'static> Mistakes<P> {
    pub fn listed_by(list: fn(&mut Self)) -> Vec<Mistake> {
        let mut known = Self { list: Vec::new(), problem: PhantomData };
        list(&mut known);
        known.list
    }

    pub fn prints(
        &mut self,
        label: Label,
        advice: Message,
        output: impl Fn(&P::Input<'_>) -> String + Send + Sync + 'static,
    ) {
        self.add(label, advice, Model::Prints(Self::on_text(output)));
    }

    /// A mistake that is the right answer with `edit` applied.
    pub fn edits(
        &mut self,
        label: Label,
        advice: Message,
        edit: impl Fn(&str) -> String + Send + Sync + 'static,
    ) {
        self.prints(label, advice, move |input| edit(&right_answer::<P>(input)));
    }

    pub fn resembles(
        &mut self,
        label: Label,
        advice: Message,
        example: impl Fn(&P::Input<'_>) -> String + Send + Sync + 'static,
        matches: impl Fn(&P::Input<'_>, &str) -> bool + Send + Sync + 'static,
    ) {
        let example = Self::on_text(example);
        let matches = Self::on_output(matches);
        self.add(label, advice, Model::Resembles { example, matches });
    }

    /// A mistake in one `part` of the answer. `is_right` says whether an output has that part right.
    pub fn spoils(
        &mut self,
        label: Label,
        advice: Message,
        (part, is_right): Part<P>,
        matches: impl Fn(&P::Input<'_>, &str) -> bool + Send + Sync + 'static,
    ) {
        let is_wrong = Self::on_output(move |input, output| !is_right(input, output));
        self.add(label, advice, Model::Part { part, matches: Self::on_output(matches), is_wrong });
    }

    /// A mistake that shows on every input that meets `condition`, and on no other.
    pub fn fails_when(
        &mut self,
        label: Label,
        advice: Message,
        condition: impl Fn(&P::Input<'_>) -> bool + Send + Sync + 'static,
    ) {
        let model = Model::FailsWhen { condition: Self::on_text(condition), percent: 100 };
        self.add(label, advice, model);
    }

    /// As [`fails_when`](Self::fails_when), for a mistake that luck often hides. Where an answer is
    /// one of two, luck hides it half of the time.
    pub fn often_fails_when(
        &mut self,
        label: Label,
        advice: Message,
        condition: impl Fn(&P::Input<'_>) -> bool + Send + Sync + 'static,
    ) {
        self.add(
            label,
            advice,
            Model::FailsWhen { condition: Self::on_text(condition), percent: 50 },
        );
    }

    /// `%c` without a space before it. Each of `rewrites` takes some line breaks out of an input.
    pub fn reads_line_breaks(&mut self, rewrites: &'static [fn(&str) -> String]) {
        let advice = message!(
            "It is right once line breaks are taken out of the input, so it reads them as \
                      data. `%c` and `getchar` read line breaks too; a space before the `%c` \
                      skips them."
        );
        self.add(
            Label::new("reads-line-breaks", || message!("Line breaks read as data"))
                .of(Category::Layout),
            advice,
            Model::RightAfter(rewrites),
        );
    }

    /// A name kept in a `char`. The problem's dice must roll each "name length".
    pub fn keeps_one_letter(&mut self, has_a_longer_name: fn(&P::Input<'_>) -> bool) {
        let advice = message!(
            "It is right only when every name has one letter. Is a name kept in a single `char`? \
             It needs a string, or an array of `char`."
        );
        let (loading, condition) =
            (loading("name length: least"), Self::on_text(has_a_longer_name));
        let model = Model::RightOnlyWith { loading, condition };
        self.add(
            Label::new("one-letter-names", || message!("A name kept in one letter"))
                .of(Category::OneLetterNames),
            advice,
            model,
        );
    }

    /// Another judge's version of the problem, which `is_answer` knows by the output for `input`.
    pub fn sibling(
        &mut self,
        label: Label,
        advice: Message,
        input: &'static str,
        is_answer: fn(&str) -> bool,
    ) {
        let model = Model::SolvesASibling { input, is_answer };
        self.add(label.of(Category::AnotherProblem), advice, model);
    }

    pub fn slow_when(
        &mut self,
        label: Label,
        advice: Message,
        condition: impl Fn(&P::Input<'_>) -> bool + Send + Sync + 'static,
    ) {
        self.add(label, advice, Model::SlowWhen(Self::on_text(condition)));
    }

    /// A size for which a program needs room, up to `limit`. `words` puts a value in a phrase.
    pub fn overflows(
        &mut self,
        label: Label,
        limit: u64,
        words: fn(u64) -> Message,
        size: impl Fn(&P::Input<'_>) -> u64 + Send + Sync + 'static,
    ) {
        let advice =
            message!("Or a type too narrow? The tests go up to {limit}.", limit = words(limit));
        let model = Model::Overflows { size: Self::on_text(size), limit, words };
        self.add(label.of(Category::OutOfRoom), advice, model);
    }

    fn add(&mut self, Label { id, title, category }: Label, advice: Message, model: Model) {
        self.list.push(Mistake { id: id.into(), title: title(), category, advice, model });
    }

    fn on_output(test: impl Fn(&P::Input<'_>, &str) -> bool + Send + Sync + 'static) -> OnOutput {
        Box::new(move |text, output| {
            P::default().parse(text).is_ok_and(|input| test(&input, output))
        })
    }

    fn on_text<T>(function: impl Fn(&P::Input<'_>) -> T + Send + Sync + 'static) -> OnInput<T> {
        Box::new(move |text| {
            function(&P::default().parse(text).expect("the judge's inputs are valid"))
        })
    }
}

/// The solver's output for `input`.
pub fn right_answer<P: common::Problem>(input: &P::Input<'_>) -> String {
    common::Answer::to_text(&P::default().solve(input))
}
