//! Many edits in one C, C++ or Java program, each behind a switch that is set when it runs.
//!
//! `at < 0` becomes `(edit == 7 ? at <= 0 : edit == 8 ? … : at < 0)`, and a statement becomes a
//! chain of `if`s. Trying an edit then costs a run on a tiny input, and not a compile.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::{Range, RangeInclusive};

use super::edit::Edit;
use super::rule::Mutant;
use crate::model::Language;
use crate::syntax::{Node, Role, Syntax, spliced};

/// A piece of the source that can be switched.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Form {
    Statement,
    Condition,
    Value,
}

type Site = (Range<usize>, Form);

pub struct MutantSchema {
    pub text: String,
    /// The lines, from 1, that each edit's copies take, for blaming a compiler's error on it.
    lines: Vec<(RangeInclusive<usize>, usize)>,
    line: usize,
}

/// Whether `edit` can be switched. If not, as for the size of a global array, it needs its own build.
pub fn can_switch(syntax: &Syntax, edit: &Edit) -> bool {
    // `memset` has a stand-in that needs no header.
    let has_its_header = edit.missing_header(&syntax.text).is_none_or(|it| it == "string.h");
    syntax.language == Language::Python || has_its_header && sites(syntax, edit).is_some()
}

impl MutantSchema {
    /// `mutants` have numbers from 1. `switch` is the variable that holds the number of the one in force.
    pub fn new(syntax: &Syntax, mutants: &[(usize, &Mutant)], switch: &str) -> Self {
        let mut copies_at: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for &(number, Mutant { edit, .. }) in mutants {
            for (range, form) in sites(syntax, edit).into_iter().flatten() {
                let mut copy = spliced(&syntax.text, range.clone(), &edit.splices);
                if edit.header == Some("string.h") {
                    copy = copy
                        .replace("__builtin_memset(", "memset(")
                        .replace("memset(", "__builtin_memset(");
                }
                copies_at
                    .entry((range.start, Reverse(range.end), form))
                    .or_default()
                    .push((number, copy));
            }
        }
        let mut schema = Self { text: String::new(), lines: Vec::new(), line: 1 };
        let (mut done, mut open) = (0, Vec::<(usize, Form)>::new());
        let end = ((syntax.text.len(), Reverse(syntax.text.len()), Form::Value), Vec::new());
        for ((start, Reverse(end), form), copies) in copies_at.into_iter().chain([end]) {
            while let Some((end, form)) = open.pop_if(|(end, _)| *end <= start) {
                schema.push(&syntax.text[done..end]);
                schema.push(if form == Form::Statement { "}}" } else { "))" });
                done = end;
            }
            schema.push(&syntax.text[done..start]);
            done = start;
            if !copies.is_empty() {
                schema.open(form, &copies, switch);
                open.push((end, form));
            }
        }
        schema
    }

    /// Writes the edited copies, up to where the original goes.
    fn open(&mut self, form: Form, copies: &[(usize, String)], switch: &str) {
        self.push(if form == Form::Statement { "{" } else { "(" });
        for (number, copy) in copies {
            let first = self.line + 1;
            self.push(&match form {
                Form::Statement => format!("\nif ({switch} == {number}) {{{copy}\n}} else"),
                Form::Condition => format!("\n{switch} == {number} ? !!({copy}) :"),
                Form::Value => format!("\n{switch} == {number} ? ({copy}) :"),
            });
            self.lines.push((first..=self.line, *number));
        }
        self.push(match form {
            Form::Statement => "\n{",
            Form::Condition => "\n!!(",
            Form::Value => "\n(",
        });
    }

    fn push(&mut self, text: &str) {
        self.text += text;
        self.line += text.matches('\n').count();
    }

    /// The edit to which a line belongs.
    pub fn edit_on(&self, line: usize) -> Option<usize> {
        self.lines.iter().find(|(lines, _)| lines.contains(&line)).map(|&(_, number)| number)
    }
}

/// The pieces that hold all of an edit, with none inside another.
fn sites(syntax: &Syntax, edit: &Edit) -> Option<Vec<Site>> {
    let site = |range: &Range<usize>| {
        let node = syntax.covering(range);
        let has_label = |it: Node<'_>| it.descendants().any(|it| it.kind() == "labeled_statement");
        let (node, form) = [node]
            .into_iter()
            .chain(node.ancestors())
            .find_map(|it| Some((it, form(it, syntax.language)?)))?;
        (!has_label(node)).then(|| (node.range(), form))
    };
    let mut sites =
        edit.splices.iter().map(|splice| site(&splice.range)).collect::<Option<Vec<_>>>()?;
    sites.sort_by_key(|(range, _)| (range.start, Reverse(range.end)));
    sites.dedup_by(|inner, outer| inner.0.end <= outer.0.end);
    Some(sites)
}

fn form(node: Node<'_>, language: Language) -> Option<Form> {
    let parent = node.parent()?;
    let tests = |it: Node<'_>| {
        it.part() == "condition"
            && it.parent().is_some_and(|it| matches!(it.role(), Role::If | Role::Loop))
    };
    let is_expression = !matches!(
        node.role(),
        Role::Token | Role::Table | Role::Text | Role::Arguments | Role::Declaration
    );
    match node.role() {
        Role::Block if parent.kind() == "switch_statement" => None,
        Role::If if node.kind() == "if_statement" => Some(Form::Statement),
        Role::Action | Role::Return | Role::Jump | Role::Loop | Role::Block => {
            Some(Form::Statement)
        }
        Role::Brackets if tests(node) => None,
        _ if !is_expression => None,
        _ if tests(node) || parent.is(Role::Brackets) && tests(parent) => Some(Form::Condition),
        _ if node.part() == "value" && parent.kind().ends_with("_declarator")
            || parent.is(Role::Table) =>
        {
            // The compiler must know a constant's value, and in C a global's too.
            let declaration = node.within(Role::Declaration)?;
            let head = declaration.text().split('=').next()?;
            let is_fixed = ["const", "final"].iter().any(|it| head.contains(it))
                && !parent.is(Role::Table)
                || head.contains("constexpr");
            let is_static = node.within(Role::Block).is_none() || head.contains("static");
            (!(is_fixed || language == Language::C && is_static)).then_some(Form::Value)
        }
        _ => None,
    }
}
