//! The probes of tests and loops.

use std::ops::Range;

use itertools::Itertools;

use super::names::function_of;
use super::probes::Instrumenter;
use crate::model::Language;
use crate::syntax::{Node, Role};
use crate::trace::site::{StepKind, Touch};

impl<'a> Instrumenter<'a> {
    /// The text whose running a test decides: what follows it in `owner`, and what a jump in that skips.
    fn governed_by(&self, owner: Node<'a>, test: Node<'a>) -> Range<usize> {
        let target = |it: Node<'a>| match it.role() {
            Role::Jump => it.ancestors().find(|outer| {
                outer.is(Role::Loop)
                    || outer.kind().starts_with("switch_") && it.text().starts_with("break")
            }),
            Role::Return => function_of(it),
            _ => (it.calls("exit") || it.calls("quit"))
                .then(|| function_of(it).unwrap_or(self.syntax.root())),
        };
        let ends = owner.descendants().flat_map(target).chain([owner]).map(|it| it.range().end);
        let start =
            if owner.kind() == "do_statement" { owner.range().start } else { test.range().start };
        start..ends.max().unwrap_or(start)
    }

    /// The condition of `owner`, as a step. A constant is left, since Java reasons from it.
    fn condition(
        &mut self,
        owner: Node<'a>,
        condition: Node<'a>,
        kind: StepKind,
    ) -> Option<String> {
        let test = condition.bare();
        let declares = test.is(Role::Declaration) || condition.field("initializer").is_some();
        // Java knows what these make, or set, only while it can see how the test went.
        let binds = |it: Node<'a>| {
            it.kind() == "instanceof_expression" && it.field("name").is_some()
                || it.is(Role::Assignment)
                    && test.sides().is_some_and(|(left, operator, _)| {
                        ["&&", "||"].contains(&operator) && !left.holds(&it.range())
                    })
        };
        if declares
            || self.language == Language::Java && test.descendants().any(binds)
            || !self.can_probe(test)
            || self.is_spared(test)
            || test.is(Role::Boolean)
            || test.is(Role::Number)
        {
            return None;
        }
        let code = if kind == StepKind::Head {
            format!("switch ({})", test.squeezed())
        } else {
            test.squeezed()
        };
        let site = self.step_site(kind, test, code, self.governed_by(owner, test));
        let (name, text) =
            (if kind == StepKind::Head { "through" } else { "test" }, self.expression(test));
        let probe = self.probe(name, format_args!("{site}, {}, ({text})", self.begin(site)));
        let (whole, inner) = (condition.range(), test.range());
        let (before, after) =
            (&self.syntax.text[whole.start..inner.start], &self.syntax.text[inner.end..whole.end]);
        // Python's `if(x)` or `if"a"in s` has no space to part the probe from the keyword.
        Some(format!("{before} {probe}{after}"))
    }

    pub fn branching(&mut self, node: Node<'a>, kind: StepKind) -> String {
        node.rebuilt(|part| match part.part() {
            "condition" => {
                self.condition(node, part, kind).unwrap_or_else(|| part.text().to_owned())
            }
            _ => self.statement(part),
        })
    }

    pub fn looping(&mut self, node: Node<'a>) -> String {
        let Some(body) = node.field("body") else { return node.text().to_owned() };
        let items = node.field("right").or(node.field("value"));
        let head =
            self.syntax.text[node.range().start..body.range().start].split_whitespace().join(" ");
        let head = head.trim_end_matches(':').to_owned();
        let is_spared = (node.line()..=body.line()).any(|line| self.spared.contains(&line));
        // What the head does once is moved before the loop, where statements may stand.
        let (mut before, mut has_a_test) = (Vec::new(), false);
        let text = node.rebuilt(|part| match part.part() {
            "body" if has_a_test || is_spared => self.statement(part),
            "body" => {
                let governs = self.governed_by(node, items.unwrap_or(node));
                let site = self.step_site(StepKind::Round, node, head.clone(), governs);
                let mut probes = Vec::new();
                match node.field("left") {
                    Some(target) => drop(self.python_target(target, Touch::Set, &mut probes)),
                    None => probes = self.made(&self.names.made_by(node)),
                }
                let start = if node.kind() == "do_statement" {
                    Vec::new()
                } else {
                    self.step(site, probes)
                };
                self.starting_with(part, start)
            }
            "alternative" => self.statement(part),
            _ if is_spared || !self.can_probe(part) => part.text().to_owned(),
            "initializer" | "init" if items.is_none() => {
                before.push(match part.is(Role::Declaration) {
                    true => self.declaration(part),
                    false => self.as_step(part).join("; "),
                });
                if part.is(Role::Declaration) { ";" } else { "" }.to_owned()
            }
            _ if part.text() == "," && part.previous().is_some_and(|it| it.part() == "init") => {
                String::new()
            }
            "update" => self.as_step(part).join(", "),
            "condition" => {
                let test = self.condition(node, part, StepKind::Round);
                has_a_test = test.is_some();
                test.unwrap_or_else(|| part.text().to_owned())
            }
            _ if Some(part) == items => {
                let site = self.step_site(
                    StepKind::Head,
                    part,
                    head.clone(),
                    self.governed_by(node, part),
                );
                if self.language != Language::Cpp {
                    let text = self.expression(part);
                    return format!(
                        " {}",
                        self.probe(
                            "through",
                            format_args!("{site}, {}, ({text})", self.begin(site))
                        )
                    );
                }
                let probe = Some(part).filter(|it| {
                    it.descendants().all(|it| !matches!(it.role(), Role::Call | Role::Step))
                });
                let probe = probe
                    .filter(|it| !it.text().contains('\n'))
                    .and_then(|it| self.setting(it, Touch::Use));
                before.extend(self.step(site, probe));
                part.text().to_owned()
            }
            _ => part.text().to_owned(),
        });
        let is_labelled =
            |it: &Node<'_>| it.kind() == "labeled_statement" && self.language == Language::Java;
        let label = node.parent().filter(is_labelled).and_then(Node::first);
        let text = label.map_or(String::new(), |it| format!("{}: ", it.text())) + &text;
        if before.is_empty() { text } else { format!("{{ {} {text} }}", self.joined(before)) }
    }

    /// The expressions that make a step of one in the head of a `for`.
    fn as_step(&mut self, node: Node<'a>) -> Vec<String> {
        let site = self.plain_site(StepKind::Statement, node);
        let text = self.expression(node);
        self.step(site, [text])
    }
}
