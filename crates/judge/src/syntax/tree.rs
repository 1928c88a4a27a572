//! The syntax tree of a source, and the roles of its nodes.

use std::iter;
use std::ops::Range;

use itertools::Itertools;

use super::spelling::{self, Spelling};
use crate::model::Language;

/// What a node is, whatever its grammar calls it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Name,
    /// A member's name, after `.` or `->`.
    Member,
    Number,
    Boolean,
    Text,
    Character,
    Binary,
    Unary,
    /// `++` or `--`.
    Step,
    Assignment,
    Index,
    Call,
    Arguments,
    Brackets,
    Cast,
    /// A list of values written out.
    Table,
    /// An expression used as a statement.
    Action,
    Return,
    /// `break` or `continue`.
    Jump,
    If,
    Loop,
    Block,
    Case,
    Declaration,
    Parameter,
    Function,
    /// An operator, a keyword or a bracket.
    Token,
    Other,
}

fn role_of(kind: &str) -> Role {
    match kind {
        "identifier" => Role::Name,
        "field_identifier" => Role::Member,
        "number_literal" | "decimal_integer_literal" | "integer" => Role::Number,
        "true" | "false" => Role::Boolean,
        "string_literal" | "string" => Role::Text,
        "char_literal" | "character_literal" => Role::Character,
        "binary_expression" | "binary_operator" | "boolean_operator" | "comparison_operator" => {
            Role::Binary
        }
        "unary_expression" | "unary_operator" | "not_operator" => Role::Unary,
        "update_expression" => Role::Step,
        "assignment_expression" | "assignment" | "augmented_assignment" => Role::Assignment,
        "subscript_expression" | "array_access" | "subscript" => Role::Index,
        "call_expression" | "method_invocation" | "call" => Role::Call,
        "argument_list" => Role::Arguments,
        "parenthesized_expression" | "condition_clause" => Role::Brackets,
        "cast_expression" => Role::Cast,
        "initializer_list" | "array_initializer" | "list" | "tuple" => Role::Table,
        "expression_statement" => Role::Action,
        "return_statement" => Role::Return,
        "break_statement" | "continue_statement" => Role::Jump,
        "if_statement" | "elif_clause" => Role::If,
        "for_statement"
        | "while_statement"
        | "do_statement"
        | "for_range_loop"
        | "enhanced_for_statement" => Role::Loop,
        "compound_statement" | "block" => Role::Block,
        "case_statement" | "switch_block_statement_group" => Role::Case,
        "declaration" | "local_variable_declaration" | "field_declaration" => Role::Declaration,
        "parameter_declaration" | "formal_parameter" => Role::Parameter,
        "function_definition" | "method_declaration" => Role::Function,
        _ => Role::Other,
    }
}

/// tree-sitter's tree, copied so that a node knows its parent and its text.
pub struct Syntax {
    pub text: String,
    pub language: Language,
    /// Whether the grammar had to skip or supply something.
    pub has_errors: bool,
    pub spelling: &'static Spelling,
    /// Each node before its descendants.
    entries: Vec<NodeData>,
}

struct NodeData {
    kind: String,
    role: Role,
    field: Option<String>,
    range: Range<usize>,
    parent: Option<usize>,
    children: Vec<usize>,
}

/// A tree this deep was not written by hand, and walking it could overflow our stack.
const DEEPEST: usize = 400;

impl Syntax {
    /// `None` for a language that has no grammar here.
    pub fn parse(text: &str, language: Language) -> Option<Self> {
        let (tree, spelling) = (spelling::parse(text, language)?, spelling::of(language)?.1);
        let has_errors = tree.root_node().has_error();
        let mut syntax =
            Self { text: text.to_owned(), language, spelling, has_errors, entries: Vec::new() };
        syntax.copy(&mut tree.walk(), None, 0)?;
        Some(syntax)
    }

    fn copy(
        &mut self,
        cursor: &mut tree_sitter::TreeCursor<'_>,
        parent: Option<usize>,
        depth: usize,
    ) -> Option<()> {
        let (node, index) = (cursor.node(), self.entries.len());
        if node.kind().ends_with("comment") || node.is_missing() {
            return Some(());
        }
        let role = if node.is_named() { role_of(node.kind()) } else { Role::Token };
        let (kind, field) = (node.kind().to_owned(), cursor.field_name().map(str::to_owned));
        self.text.get(node.byte_range()).filter(|_| depth < DEEPEST)?;
        self.entries.push(NodeData {
            kind,
            role,
            field,
            range: node.byte_range(),
            parent,
            children: Vec::new(),
        });
        parent.into_iter().for_each(|parent| self.entries[parent].children.push(index));
        if cursor.goto_first_child() {
            self.copy(cursor, Some(index), depth + 1)?;
            while cursor.goto_next_sibling() {
                self.copy(cursor, Some(index), depth + 1)?;
            }
            cursor.goto_parent();
        }
        Some(())
    }

    pub fn root(&self) -> Node<'_> {
        Node { syntax: self, index: 0 }
    }

    /// Every node, in the order of the text.
    pub fn nodes(&self) -> impl Iterator<Item = Node<'_>> {
        self.root().descendants()
    }

    /// Every place where `name` is written, its declaration included.
    pub fn mentions(&self, name: &str) -> impl Iterator<Item = Node<'_>> {
        self.nodes().filter(move |it| it.text() == name)
    }

    /// The smallest node that holds all of `range`.
    pub fn covering(&self, range: &Range<usize>) -> Node<'_> {
        let mut node = self.root();
        while let Some(child) = node.all_children().find(|child| child.holds(range)) {
            node = child;
        }
        node
    }
}

#[derive(Clone, Copy)]
pub struct Node<'a> {
    syntax: &'a Syntax,
    index: usize,
}

impl PartialEq for Node<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.index == other.index
    }
}

impl<'a> Node<'a> {
    fn entry(self) -> &'a NodeData {
        &self.syntax.entries[self.index]
    }

    fn at(self, index: usize) -> Self {
        Self { index, ..self }
    }

    /// The grammar's own name for it.
    pub fn kind(self) -> &'a str {
        &self.entry().kind
    }

    pub fn role(self) -> Role {
        self.entry().role
    }

    pub fn is(self, role: Role) -> bool {
        self.role() == role
    }

    /// This node if it has `role`.
    pub fn only(self, role: Role) -> Option<Self> {
        self.is(role).then_some(self)
    }

    pub fn range(self) -> Range<usize> {
        self.entry().range.clone()
    }

    pub fn holds(self, range: &Range<usize>) -> bool {
        self.range().start <= range.start && range.end <= self.range().end
    }

    pub fn text(self) -> &'a str {
        &self.syntax.text[self.range()]
    }

    /// The line on which it starts, from 1.
    pub fn line(self) -> usize {
        1 + memchr::memchr_iter(b'\n', &self.syntax.text.as_bytes()[..self.range().start]).count()
    }

    /// Its text on one line, with single spaces.
    pub fn squeezed(self) -> String {
        self.text().split_whitespace().join(" ")
    }

    /// Its text, with what `replace` gives in place of each child.
    pub fn rebuilt(self, mut replace: impl FnMut(Self) -> String) -> String {
        let (mut text, mut done) = (String::new(), self.range().start);
        for child in self.all_children() {
            text += &self.syntax.text[done..child.range().start];
            text += &replace(child);
            done = child.range().end;
        }
        text + &self.syntax.text[done..self.range().end]
    }

    /// What stands before it on its line.
    pub fn before(self) -> &'a str {
        let before = &self.syntax.text[..self.range().start];
        &before[before.rfind('\n').map_or(0, |at| at + 1)..]
    }

    pub fn parent(self) -> Option<Self> {
        Some(self.at(self.entry().parent?))
    }

    /// Its parent, its parent's parent, and so on.
    pub fn ancestors(self) -> impl Iterator<Item = Self> {
        iter::successors(self.parent(), |node| node.parent())
    }

    /// The nearest ancestor with `role`.
    pub fn within(self, role: Role) -> Option<Self> {
        self.ancestors().find(|node| node.is(role))
    }

    /// Itself and all below it.
    pub fn descendants(self) -> impl Iterator<Item = Self> {
        let mut last = self;
        while let Some(child) = last.all_children().next_back() {
            last = child;
        }
        (self.index..=last.index).map(move |index| self.at(index))
    }

    pub fn all_children(self) -> impl DoubleEndedIterator<Item = Self> {
        self.entry().children.iter().map(move |&index| self.at(index))
    }

    /// Its children, less the tokens.
    pub fn children(self) -> impl DoubleEndedIterator<Item = Self> {
        self.all_children().filter(|child| !child.is(Role::Token))
    }

    pub fn first(self) -> Option<Self> {
        self.children().next()
    }

    pub fn last(self) -> Option<Self> {
        self.children().next_back()
    }

    pub fn next(self) -> Option<Self> {
        self.parent()?.children().find(|sibling| sibling.index > self.index)
    }

    pub fn previous(self) -> Option<Self> {
        self.parent()?.children().rfind(|sibling| sibling.index < self.index)
    }

    /// The grammar's name for the part that it plays in its parent.
    pub fn part(self) -> &'a str {
        self.entry().field.as_deref().unwrap_or_default()
    }

    pub fn field(self, name: &str) -> Option<Self> {
        self.all_children().find(|child| child.part() == name)
    }

    /// The first token among its children: an expression's operator.
    pub fn operator(self) -> Option<Self> {
        self.all_children().find(|child| child.is(Role::Token))
    }

    /// The operands and the operator of a binary expression or an assignment.
    pub fn sides(self) -> Option<(Self, &'a str, Self)> {
        let is_pair =
            matches!(self.role(), Role::Binary | Role::Assignment) && self.children().count() == 2;
        is_pair.then_some((self.first()?, self.operator()?.text(), self.last()?))
    }

    /// What is inside its brackets, if it has any.
    pub fn bare(self) -> Self {
        self.only(Role::Brackets).and_then(Self::last).map_or(self, Self::bare)
    }

    /// The array and the index of `array[index]`.
    pub fn indexing(self) -> Option<(Self, Self)> {
        let index = self.only(Role::Index)?.last()?;
        Some((
            self.first()?,
            if index.kind() == "subscript_argument_list" { index.first()? } else { index },
        ))
    }

    /// The name that a call calls, without the object or the namespace before it.
    pub fn callee(self) -> Option<Self> {
        let function = self.only(Role::Call)?.field("name").or(self.field("function"))?;
        function
            .descendants()
            .filter(|node| matches!(node.role(), Role::Name | Role::Member))
            .last()
    }

    /// Whether it is a call of the function or method `name`.
    pub fn calls(self, name: &str) -> bool {
        self.callee().is_some_and(|it| it.text() == name)
    }

    /// Whether it is an argument of a call of `name`.
    pub fn is_passed_to(self, name: &str) -> bool {
        let list = self.parent().and_then(|it| it.only(Role::Arguments));
        list.and_then(Self::parent).is_some_and(|call| call.calls(name))
    }

    /// Whether it stands between the brackets of `array[index]`.
    pub fn is_an_index(self) -> bool {
        self.ancestors().take(2).flat_map(Self::indexing).any(|(_, index)| index == self)
    }

    /// The name that a function is defined under.
    pub fn function_name(self) -> Option<&'a str> {
        let head = self.only(Role::Function)?.field("name").or(self.field("declarator"))?;
        Some(head.descendants().find(|it| it.is(Role::Name))?.text())
    }

    pub fn arguments(self) -> Vec<Self> {
        self.field("arguments").map_or(Vec::new(), |list| list.children().collect())
    }

    /// Its value, if it is a whole number in decimal.
    pub fn number(self) -> Option<i64> {
        self.only(Role::Number)?.text().parse().ok().filter(|number: &i64| number.abs() < 1 << 40)
    }
}
