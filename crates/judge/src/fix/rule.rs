//! A kind of slip, and how to undo it.

use super::code::Code;
use super::edit::Edit;
use crate::model::{Category, Diagnosis, Language, Message};
use crate::syntax::Node;

/// Gives a rule's edits of one node. It need not know whether they compile.
type Edits = for<'a> fn(&Code<'a>, Node<'a>) -> Option<Vec<Edit>>;

pub struct Rule {
    /// Stable, as a diagnosis's is.
    pub id: &'static str,
    /// What the slip is called. It tells a student where to look, and not what to write.
    pub title: fn() -> Message,
    pub edits: Edits,
    pub languages: &'static [Language],
    /// The diagnoses that point to it.
    pub cures: &'static [Category],
    /// Only tests can speak for it. The other rules mend what a tool or the answers' own text can
    /// show to be wrong.
    pub is_a_guess: bool,
    /// It is a slip that a problem's tests should catch, so it is tried on a reference too. Other
    /// edits mostly break a program on any input.
    pub tests_a_reference: bool,
    /// It can take away an assignment or a jump, so that the compiler objects to another line.
    pub changes_flow: bool,
    /// A source with the slip, in the first of its languages. Its edits are the rule's snapshot.
    #[cfg_attr(not(test), expect(dead_code))]
    pub example: &'static str,
}

impl Rule {
    pub const fn guess(id: &'static str, edits: Edits) -> Self {
        Self { is_a_guess: true, ..Self::certain(id, edits) }
    }

    /// A rule that is no guess.
    pub const fn certain(id: &'static str, edits: Edits) -> Self {
        let languages = &[Language::Cpp, Language::C, Language::Java, Language::Python];
        let (cures, example) = (&[], "");
        let (is_a_guess, tests_a_reference, changes_flow) = (false, false, false);
        let title = || "".into();
        Self {
            id,
            title,
            edits,
            languages,
            cures,
            is_a_guess,
            tests_a_reference,
            changes_flow,
            example,
        }
    }

    pub const fn titled(self, title: fn() -> Message) -> Self {
        Self { title, ..self }
    }

    pub const fn only_in(self, languages: &'static [Language]) -> Self {
        Self { languages, ..self }
    }

    pub const fn curing(self, cures: &'static [Category]) -> Self {
        Self { cures, ..self }
    }

    pub const fn testing_a_reference(self) -> Self {
        Self { tests_a_reference: true, ..self }
    }

    pub const fn changing_flow(self) -> Self {
        Self { changes_flow: true, ..self }
    }

    pub const fn example(self, example: &'static str) -> Self {
        Self { example, ..self }
    }

    /// Whether any of `diagnoses` points to it.
    pub fn is_called_for(&self, diagnoses: &[Diagnosis]) -> bool {
        diagnoses.iter().any(|diagnosis| self.cures.contains(&diagnosis.category))
    }

    pub fn enlarges_an_array(&self) -> bool {
        self.cures.contains(&Category::OutOfRoom)
    }
}

/// An edit of a source, and the rule that offered it.
#[derive(Clone)]
pub struct Mutant {
    pub rule: &'static Rule,
    pub edit: Edit,
}
