//! What the rules may know: the source, and the words of some inputs and answers.

use itertools::Itertools;

use crate::model::{FileIo, Language};
use crate::syntax::{Node, Spelling, Syntax, Variable, line_end, target, variables};

/// What the cases show, for the edits to a program's text.
#[derive(Default)]
pub struct Clues {
    /// The distinct lines of some answers.
    pub lines: Vec<String>,
    /// The punctuation in some inputs and answers.
    pub symbols: Vec<char>,
    /// The capital letters in some inputs, if they are few enough to be codes.
    pub codes: Vec<char>,
    /// What an array may need room for, in the largest input. The least comes first.
    pub limits: Vec<u64>,
    /// The NAME of `NAME.in` and `NAME.out`.
    pub file_io: FileIo,
}

pub struct Code<'a> {
    pub syntax: &'a Syntax,
    pub language: Language,
    pub spelling: &'static Spelling,
    pub clues: &'a Clues,
    pub variables: Vec<Variable<'a>>,
    /// Whether its author puts spaces round operators.
    is_spaced: bool,
}

impl<'a> Code<'a> {
    pub fn new(syntax: &'a Syntax, clues: &'a Clues) -> Self {
        let (language, variables) = (syntax.language, variables(syntax));
        let is_spaced = 2 * syntax.text.matches(" = ").count()
            > syntax.nodes().filter(|it| it.text() == "=").count();
        Self { syntax, language, spelling: syntax.spelling, clues, variables, is_spaced }
    }

    pub fn is_python(&self) -> bool {
        self.language == Language::Python
    }

    /// An operator, spaced as the author would.
    pub fn spaced(&self, operator: &str) -> String {
        if self.is_spaced || operator.starts_with(char::is_alphabetic) {
            format!(" {operator} ")
        } else {
            operator.to_owned()
        }
    }

    /// What must stand between `statement` and another that is added beside it.
    pub fn gap_at(&self, statement: Node<'_>) -> String {
        match statement.before().trim().is_empty() {
            true => format!("{}{}", line_end(&self.syntax.text), statement.before()),
            false => self.spelling.between.to_owned(),
        }
    }

    /// The variable that a name stands for.
    pub fn variable(&self, name: Node<'_>) -> Option<&Variable<'a>> {
        self.variables.iter().rfind(|it| it.text() == name.text() && it.is_visible_at(name))
    }

    /// The variable that a name stands for, or the member that `a.name` does.
    pub fn variable_or_member(&self, node: Node<'_>) -> Option<&Variable<'a>> {
        match node.field("field") {
            Some(name) => self.member(name),
            None => self.variable(node),
        }
    }

    /// The members of every struct and class.
    pub fn members(&self) -> impl Iterator<Item = &Variable<'a>> {
        self.variables.iter().filter(|it| it.is_member())
    }

    /// The first member that has this name.
    pub fn member(&self, name: Node<'_>) -> Option<&Variable<'a>> {
        self.members().find(|it| it.text() == name.text())
    }

    /// The variables that can be used at `node`, the nearest first.
    pub fn visible(&self, node: Node<'_>) -> Vec<&Variable<'a>> {
        self.variables
            .iter()
            .rev()
            .filter(|it| it.is_visible_at(node))
            .unique_by(|it| it.text())
            .collect()
    }

    /// The whole numbers at `node` that stay as they were read, as a size or a count does.
    pub fn sizes(&self, node: Node<'_>) -> Vec<&'a str> {
        let changes = |name: &str| {
            self.syntax.nodes().filter(|it| target(*it).is_some_and(|it| it.text() == name)).count()
        };
        let is_fixed = |it: &&Variable<'_>| {
            it.is_integer() && it.declaration.kind() != "for_statement" && changes(it.text()) <= 1
        };
        self.visible(node).into_iter().rev().filter(is_fixed).map(Variable::text).take(5).collect()
    }
}
