//! A description that the judge worked out, and that nobody wrote.

use common::language::Message;

#[derive(Clone, Default)]
pub struct Guess {
    /// In the notation. Absent if the shape of the input could not be told.
    pub description: Option<String>,
    /// The same in plain words, with how far each sentence is indented.
    pub words: Vec<(usize, Message)>,
    /// The promises that its inputs keep and its notation does not say, each as a clause.
    pub checked: Vec<Message>,
    /// Why its inputs can decide no verdict, if they cannot.
    pub remark: Option<Message>,
}
