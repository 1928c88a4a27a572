//! The places in a source at which probes stand. The log names each by its number.

use std::ops::Range;
use std::sync::Arc;

/// The probes have room to count this many.
pub const MOST_SITES: usize = 1 << 14;

#[derive(Default)]
pub struct Sites {
    pub steps: Vec<Arc<StepSite>>,
    pub places: Vec<PlaceSite>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StepKind {
    Statement,
    /// That of an `if`.
    Test,
    /// The start of a round of a loop: its test, or the taking of its next item.
    Round,
    /// What a `switch` chooses by, or a loop goes through.
    Head,
    /// The start of a function, where its parameters get their values.
    Call,
    Return,
    /// `break` or `continue`.
    Jump,
    /// No step, but an operation of the library that goes through many items. It counts those.
    Scan,
}

/// A statement, or a part of one that runs on its own, as the test of a loop does.
#[derive(Clone, Debug)]
pub struct StepSite {
    pub kind: StepKind,
    pub line: usize,
    /// On one line.
    pub code: String,
    pub range: Range<usize>,
    /// Where the function that it is in starts.
    pub function: Option<usize>,
    /// Whether it is the first or the last part of the head of a `for`.
    pub is_a_counter: bool,
    /// The text of the innermost loop that it is a part of.
    pub repeats: Range<usize>,
    /// The text whose running it decides.
    pub governs: Range<usize>,
    /// The variables that may be changed there, or by a function that is called there.
    pub guarded: Vec<String>,
    pub guards_a_print: bool,
}

/// What an expression does with a place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Touch {
    /// It takes an item or a field of it.
    Part,
    Use,
    Set,
    /// It makes a variable, with a value.
    Make,
    /// It uses it and sets it, as `+=` does.
    Update,
    /// It hands it to the library, which may change it.
    Pass,
    /// It gives its address or a reference to it away, as for reading into it.
    Fill,
    /// It names a place that has its value already: it makes a reference, or declares a static local.
    Bind,
    /// It makes a local variable, and gives it no value.
    Declare,
    Return,
}

/// A mention of a variable, or of an item or a field.
pub struct PlaceSite {
    pub touch: Touch,
    pub path: PlacePath,
    /// The variable that its path starts from.
    pub variable: String,
    pub line: usize,
    /// Where it starts in the text.
    pub start: usize,
    /// Whether it stands between the brackets of an index.
    pub is_in_an_index: bool,
    /// Whether it is handed to a call whose result is not used, and which is there to change it.
    pub is_meant_to_change: bool,
}

/// How a place is reached. A number is that of the site of the whole that it is a part of.
pub enum PlacePath {
    Variable(Declared),
    /// With the text of the whole.
    Item(usize, String),
    /// With the text that follows the whole, such as `.x`.
    Field(usize, String),
}

/// Where a variable is declared, and how.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Declared {
    /// Where the function whose local it is starts.
    pub function: Option<usize>,
    /// Where its name starts.
    pub at: usize,
    /// The text in which it lives, if its declaration was found.
    pub scope: Option<Range<usize>>,
    /// Whether it is another name for some other place.
    pub is_a_reference: bool,
}
