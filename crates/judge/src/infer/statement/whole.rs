//! All that is read from one statement.

use std::collections::HashSet;

use itertools::Itertools;
use regex::Regex;

use super::bounds::{self, Bound};
use super::names::{self, Mention};
use super::sections::{self, Sample, Section};
use super::sentences::{self, Sentence};
use super::term::StatedName;

#[derive(Default)]
pub struct ProblemStatement {
    pub samples: Vec<Sample>,
    pub sentences: Vec<Sentence>,
    pub bounds: Vec<Bound>,
    /// The names of the input's values, in the order in which they come.
    pub mentions: Vec<Mention>,
    known: HashSet<String>,
}

impl ProblemStatement {
    pub fn read(text: &str) -> Self {
        let (prose, samples) = sections::split(text);
        let sentences = sentences::of(&prose);
        let bounds = sentences.iter().enumerate().flat_map(|(at, it)| bounds::of(it, at));
        let bounds = bounds.collect_vec();
        let known = bounds.iter().flat_map(Bound::names).map(|it| it.base.clone()).collect();
        let mentions = names::in_order(&sentences, &known);
        Self { samples, sentences, bounds, mentions, known }
    }

    /// The sentences that may say something of every input.
    pub fn about_inputs(&self) -> impl Iterator<Item = &Sentence> + Clone {
        let sections = [Section::Input, Section::Limits, Section::Task];
        self.sentences.iter().filter(move |it| sections.contains(&it.section) && !it.is_partial)
    }

    /// Whether one of those has these `words`.
    pub fn says(&self, words: &Regex) -> bool {
        self.about_inputs().any(|it| words.is_match(&it.text))
    }

    /// The same, for those in the sections on the input and its limits.
    pub fn formats(&self) -> impl Iterator<Item = &str> + Clone {
        self.about_inputs().filter(|it| it.section != Section::Task).map(|it| &*it.text)
    }

    /// Whether it seems to give a limit that was not understood.
    pub fn has_an_unread_limit(&self) -> bool {
        pattern!(
            LIMIT = r"(?i)[≤<]|超过|范围|之间|最[多长]|至多|以内|at most|exceed|between|up to|(?:less|more|longer) than"
        );
        let is_unread = |&(at, it): &(usize, &Sentence)| {
            [Section::Input, Section::Limits].contains(&it.section)
                && LIMIT.is_match(&it.text)
                && self.bounds.iter().all(|it| it.sentence != at)
        };
        self.sentences.iter().enumerate().any(|it| is_unread(&it))
    }

    /// The names that follow `tag` where the statement shows a command, as in `1 x y`.
    pub fn arguments_of(&self, tag: &str, count: usize) -> Option<Vec<StatedName>> {
        self.about_inputs().find_map(|it| names::after_a_tag(&it.text, tag, count, &self.known))
    }

    /// The names in a part of a sentence.
    pub fn names_in(&self, text: &str) -> Vec<StatedName> {
        names::all(text, &self.known).filter(|it| !it.is_a_count).map(|it| it.name).collect()
    }
}
