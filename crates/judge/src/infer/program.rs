//! What the right program's source says of its input: its arrays, types and literals.

use std::collections::HashSet;

use itertools::Itertools;

use crate::files::Source;
use crate::syntax::{Node, Role, Syntax, Variable, prints, value_of, variables};

/// One constant may be made of others, to this depth.
const DEEPEST: usize = 4;

/// Its questions take a variable with `[]` for each index, as in `s[].name`.
pub struct RightProgram {
    /// Absent for a language that has no grammar here.
    syntax: Option<Syntax>,
}

impl RightProgram {
    pub fn new(source: &Source) -> Self {
        Self { syntax: Syntax::parse(&source.text, source.language) }
    }

    fn nodes(&self) -> impl Iterator<Item = Node<'_>> {
        self.syntax.iter().flat_map(Syntax::nodes)
    }

    fn declared(&self, name: &str) -> Option<Variable<'_>> {
        variables(self.syntax.as_ref()?).into_iter().find(|it| it.text() == name)
    }

    /// The sizes of the arrays on the way to a variable, the outermost first.
    pub fn dimensions(&self, variable: &str) -> Vec<i64> {
        let parts = variable.split('.').flat_map(|it| self.declared(it.split('[').next()?));
        let sizes = parts.flat_map(|it| {
            let sizes = it.declarator.descendants().filter(|it| {
                it.part() == "size"
                    || it.parent().is_some_and(|it| it.kind() == "dimensions_expr")
                        && !it.is(Role::Token)
            });
            sizes.sorted_by_key(|it| it.range().start)
        });
        sizes.flat_map(|it| self.constant(it, DEEPEST)).collect()
    }

    /// The least size of any array that has over `least` places.
    pub fn smallest_array(&self, least: i64) -> Option<i64> {
        let sizes =
            self.nodes().filter(|it| it.part() == "size").flat_map(|it| self.constant(it, DEEPEST));
        sizes.filter(|&it| it > least).min()
    }

    fn constant(&self, node: Node<'_>, depth: usize) -> Option<i64> {
        let defined = |name: &str| {
            let is_it = |it: &Node<'_>| {
                it.kind() == "preproc_def" && it.field("name").is_some_and(|it| it.text() == name)
            };
            let text = self.nodes().find(is_it)?.field("value")?.text();
            let terms =
                text.split(['+', '/']).next()?.trim_matches(|it: char| "() \t\r".contains(it));
            terms.parse::<f64>().ok().map(|it| it as i64)
        };
        value_of(node, &|leaf| {
            let fixed = || {
                self.declared(leaf.text()).filter(|it| {
                    ["const", "final"].iter().any(|word| it.declaration.text().contains(word))
                })
            };
            (leaf.text().parse::<f64>().ok().map(|it| it as i64).or_else(|| defined(leaf.text())))
                .or_else(|| self.constant(fixed()?.value?, depth.checked_sub(1)?))
        })
    }

    /// Whether a variable is declared with 64 bits, or with no limit.
    pub fn is_wide(&self, variable: &str) -> bool {
        let names = ["long", "ll", "LL", "int64", "double"];
        let is_redefined =
            self.syntax.as_ref().is_some_and(|it| it.text.contains("define int long"));
        is_redefined
            || self
                .declared(last_name(variable))
                .is_some_and(|it| names.iter().any(|name| it.type_name.contains(name)))
    }

    /// The places where a variable is written, with its indices.
    fn uses<'a>(&'a self, variable: &'a str) -> impl Iterator<Item = Node<'a>> {
        let whole = |name: Node<'a>| {
            let is_around = |it: &Node<'_>| {
                (it.is(Role::Index) || it.kind().starts_with("field_")) && !name.is_an_index()
            };
            name.ancestors().take_while(is_around).last().unwrap_or(name)
        };
        self.nodes()
            .filter(move |it| {
                matches!(it.role(), Role::Name | Role::Member) && it.text() == last_name(variable)
            })
            .map(whole)
    }

    /// Whether a variable serves as an index, and so stands for a place among others.
    pub fn is_an_index(&self, variable: &str) -> bool {
        let shifted = |it: Node<'_>| {
            it.parent()
                .filter(|it| it.sides().is_some_and(|it| it.1 == "-" && it.2.text() == "1"))
                .is_some_and(Node::is_an_index)
        };
        self.uses(variable).any(|it| it.is_an_index() || shifted(it))
    }

    /// The numbers that a variable is compared with, each with whether that is for equality.
    pub fn compared_with(&self, variable: &str) -> Vec<(i64, bool)> {
        let other = |own: Node<'_>| {
            let (left, operator, right) = own.parent()?.only(Role::Binary)?.sides()?;
            let is_equality = ["==", "!="].contains(&operator);
            let number = if left == own { right } else { left }.number()?;
            (is_equality || ["<", "<=", ">", ">="].contains(&operator))
                .then_some((number, is_equality))
        };
        let cases = |own: Node<'_>| {
            let switch = own.parent()?.parent().filter(|it| it.kind().starts_with("switch"))?;
            let labels = switch.descendants().filter(|it| it.is(Role::Case));
            Some(
                labels
                    .flat_map(|it| it.descendants().find_map(Node::number))
                    .map(|it| (it, true))
                    .collect_vec(),
            )
        };
        self.uses(variable)
            .flat_map(|it| other(it).into_iter().chain(cases(it).into_iter().flatten()))
            .collect()
    }

    /// Whether it sorts anything.
    pub fn sorts(&self) -> bool {
        self.nodes().flat_map(Node::callee).any(|it| it.text().contains("sort"))
    }

    /// Its strings and characters, but for those that it prints.
    pub fn literals(&self) -> HashSet<&str> {
        let all = self.nodes().filter(|it| matches!(it.role(), Role::Text | Role::Character));
        all.filter(|it| !it.ancestors().any(prints))
            .flat_map(|it| it.text().get(1..it.text().len().checked_sub(1)?))
            .collect()
    }
}

/// The `name` of `s[].name`.
pub fn last_name(variable: &str) -> &str {
    variable.rsplit(['.', '>']).next().unwrap_or(variable).trim_matches(['[', ']', '*', '(', ')'])
}
