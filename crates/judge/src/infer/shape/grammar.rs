//! A shape, as data.

/// A place for a value or a list. Its line is known by the line of the sample that first showed it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct SlotId<'a> {
    pub line: usize,
    /// The first word of the command that it belongs to, if it does.
    pub tag: &'a str,
    pub place: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub enum ShapePart<'a> {
    /// Each slot has a count if it is a list.
    Line(usize, Vec<Option<Count<'a>>>),
    /// A line whose first word says what follows.
    Command(usize),
    Repeat(Count<'a>, Vec<ShapePart<'a>>),
}

/// How long a list is, or how many rounds a repeat has.
#[derive(Clone, Debug, PartialEq)]
pub enum Count<'a> {
    /// An earlier value, times a number, plus another.
    Of(SlotId<'a>, i64, i64),
    Product(SlotId<'a>, SlotId<'a>),
    /// The number of the round, from 1.
    Index,
    Fixed(usize),
    /// To the end of the line or of the input.
    Open,
    /// To these words, which are a line of their own after a repeat.
    Until(Vec<&'a str>),
}

impl<'a> Count<'a> {
    /// The values that it is worked out from.
    pub fn slots(&self) -> Vec<SlotId<'a>> {
        match self {
            Self::Of(slot, ..) => vec![*slot],
            Self::Product(a, b) => vec![*a, *b],
            _ => Vec::new(),
        }
    }
}
