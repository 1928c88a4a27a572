//! Putting a probe at the start and the end of each step.

use itertools::Itertools;

use super::names::{function_of, is_a_function};
use super::probes::Instrumenter;
use crate::model::Language;
use crate::syntax::{Node, Role};
use crate::trace::site::{StepKind, Touch};

impl<'a> Instrumenter<'a> {
    /// `node` with probes in all the statements below it.
    pub fn statement(&mut self, node: Node<'a>) -> String {
        let is_in_a_block =
            self.is_python() || node.within(Role::Block).is_some() || function_of(node).is_some();
        let is_simple =
            matches!(node.role(), Role::Action | Role::Return | Role::Jump | Role::Declaration)
                && node.kind() != "field_declaration"
                || ["assert_statement", "raise_statement", "delete_statement", "throw_statement"]
                    .contains(&node.kind());
        match node.role() {
            _ if node.kind() == "ERROR" || is_simple && is_in_a_block && !self.can_probe(node) => {
                node.text().to_owned()
            }
            Role::Action if self.is_spared(node) && is_in_a_block => {
                let site = self.plain_site(StepKind::Statement, node);
                self.block(self.step(site, [node.text().to_owned()]))
            }
            _ if is_simple && is_in_a_block && self.is_spared(node) => node.text().to_owned(),
            _ if is_a_function(node) => self.function(node),
            Role::Return => self.returning(node),
            Role::Declaration if is_simple && is_in_a_block => self.declaration(node),
            _ if is_simple && is_in_a_block => self.simple(node),
            Role::Declaration if self.language == Language::Java => self.static_field(node),
            Role::If => self.branching(node, StepKind::Test),
            Role::Loop => self.looping(node),
            _ if ["switch_statement", "switch_expression"].contains(&node.kind()) => {
                self.branching(node, StepKind::Head)
            }
            _ if node.kind() == "field_declaration_list" => self.fields(node),
            _ if node.kind() == "class_body" && node.ancestors().count() == 2 => {
                self.within(node).replacen('{', "{ static { JudgeProbes.start(); }", 1)
            }
            // The label must stay on its loop, so the loop writes it.
            _ if node.kind() == "labeled_statement"
                && self.language == Language::Java
                && let Some(inner) = node.last().and_then(|it| it.only(Role::Loop)) =>
            {
                "\n".repeat(inner.line() - node.line()) + &self.looping(inner)
            }
            _ => self.within(node),
        }
    }

    pub fn within(&mut self, node: Node<'a>) -> String {
        node.rebuilt(|child| self.statement(child))
    }

    /// Whether a statement, or the test of one, was understood and can be moved into a block.
    pub fn can_probe(&self, node: Node<'a>) -> bool {
        let is_odd = |it: Node<'_>| {
            ["ERROR", "yield", "await", "future_import_statement"].contains(&it.kind())
                || it.kind().starts_with("preproc")
        };
        let is_a_statement = node.kind().ends_with("_statement") || node.is(Role::Declaration);
        let gives_a_value = node.parent().is_some_and(|it| it.kind() == "switch_rule")
            && node.ancestors().nth(3).is_some_and(|it| !it.is(Role::Block));
        (self.is_python() || !is_a_statement || node.text().ends_with(';'))
            && !gives_a_value
            && !node.descendants().any(is_odd)
    }

    pub fn is_spared(&self, node: Node<'a>) -> bool {
        let lines = node.line()..=node.line() + node.text().matches('\n').count();
        self.spared.iter().any(|line| lines.contains(line))
    }

    /// Statements in a row, where one may stand.
    pub fn joined(&self, statements: impl IntoIterator<Item = String>) -> String {
        match self.is_python() {
            true => statements.into_iter().join("; "),
            false => {
                statements.into_iter().map(|it| format!("{};", it.trim_end_matches(';'))).join(" ")
            }
        }
    }

    pub fn block(&self, statements: impl IntoIterator<Item = String>) -> String {
        let statements = self.joined(statements);
        if self.is_python() { statements } else { format!("{{ {statements} }}") }
    }

    /// `statements` as the step at `site`.
    pub fn step(&self, site: usize, statements: impl IntoIterator<Item = String>) -> Vec<String> {
        [self.begin(site)].into_iter().chain(statements).chain([self.end(site)]).collect()
    }

    fn simple(&mut self, node: Node<'a>) -> String {
        // An empty statement, or Python's documentation.
        if !node.is(Role::Jump) && node.first().is_none_or(|it| it.is(Role::Text)) {
            return node.text().to_owned();
        }
        if node.is(Role::Jump) {
            let governs = node.within(Role::Loop).map_or(0..0, Node::range);
            let site =
                self.step_site(StepKind::Jump, node, node.squeezed().replace(';', ""), governs);
            return self.block([self.begin(site), self.end(site), node.text().to_owned()]);
        }
        let (site, mut after) = (self.plain_site(StepKind::Statement, node), Vec::new());
        let text = node.rebuilt(|part| match part.role() {
            Role::Assignment if self.is_python() => self.python_assignment(part, &mut after),
            _ if node.kind() == "delete_statement" && part.is(Role::Name) => part.text().to_owned(),
            _ if node.kind() == "delete_statement" => part.rebuilt(|it| match it.part() {
                "value" => self.touching(it, Touch::Pass),
                _ => it.text().to_owned(),
            }),
            _ => self.expression(part),
        });
        match node.kind() {
            "throw_statement" => self.block([self.begin(site), text]),
            _ => self.block(self.step(site, [text].into_iter().chain(after))),
        }
    }
}
