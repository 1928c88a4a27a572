//! Which value a sentence of the statement is about.

use itertools::Itertools;
use regex::Regex;

use super::draft::Value;
use super::promises::PromiseSearch;
use super::statement::Sentence;

/// How surely the statement says something of a value.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Certainty {
    /// It may as well be about the task.
    InTheStory,
    /// It is a promise, but may be about another value.
    OfSome,
    OfIt,
}

impl PromiseSearch<'_> {
    /// `None` if it has these `words` of other values only, or not at all.
    pub(super) fn is_said_of(&self, index: usize, words: &Regex) -> Option<Certainty> {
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
}
