//! The probes at the start of a function, and at each `return`.

use itertools::Itertools;

use super::names::{function_of, is_a_function, is_marked, name_of};
use super::probes::{Instrumenter, ProbeMode};
use crate::model::Language;
use crate::syntax::{Node, Role, line_end};
use crate::trace::site::{PlacePath, StepKind, Touch};

/// Holds what a function returns, until that has been logged.
const RESULT: &str = "judge_result";

impl<'a> Instrumenter<'a> {
    pub fn returning(&mut self, node: Node<'a>) -> String {
        let function = function_of(node);
        let is_main = function.and_then(name_of) == Some("main");
        let value = node.first().filter(|it| !is_main || it.number() != Some(0));
        let governs = function.map_or(0..0, |it| node.range().start..it.range().end);
        let code = node.squeezed().trim_end_matches(';').to_owned();
        let site = self.step_site(StepKind::Return, node, code, governs);
        let Some((value, kind)) = value.zip(function.and_then(|it| self.result_type(it))) else {
            return self.block([self.begin(site), self.end(site), node.text().to_owned()]);
        };
        let text = self.expression(value)
            + &"\n".repeat(node.text().matches('\n').count() - value.text().matches('\n').count());
        if kind == "void " {
            return self.block(self.step(site, [text]).into_iter().chain(["return".to_owned()]));
        }
        let place = self.place_site(Touch::Return, node, PlacePath::Variable(Default::default()));
        let noted = self.note(ProbeMode::Use, place, RESULT);
        let statements = self.step(site, [format!("{kind}{RESULT} = {text}"), noted]);
        self.block(statements.into_iter().chain([format!("return {RESULT}")]))
    }

    /// What declares a variable that holds a function's result, so that its value is the one that
    /// the caller gets.
    fn result_type(&self, function: Node<'a>) -> Option<String> {
        if self.is_python() {
            return Some(String::new());
        }
        let mut parts = function.field("declarator").into_iter().flat_map(Node::children);
        if let Some(trailing) = parts.find(|it| it.kind() == "trailing_return_type") {
            return Some(trailing.last()?.squeezed() + " ");
        }
        if function.kind() == "lambda_expression" {
            return Some("auto ".to_owned());
        }
        let is_constant = function.children().any(|it| it.text() == "const");
        let head = function.field("declarator").map_or("", Node::text);
        let sigils: String = head.chars().take_while(|it| "*& ".contains(*it)).collect();
        Some(format!(
            "{}{} {sigils}",
            if is_constant { "const " } else { "" },
            function.field("type")?.squeezed()
        ))
    }

    pub fn function(&mut self, node: Node<'a>) -> String {
        let is_a_lambda = node.kind() == "lambda_expression";
        let is_left = is_marked(node, &["constexpr", "consteval"])
            || is_a_lambda && self.language == Language::Java;
        let Some(body) = node.field("body").filter(|_| !is_left) else {
            return node.text().to_owned();
        };
        let name = name_of(node).filter(|_| !is_a_lambda).unwrap_or("lambda");
        let is_main = name == "main" && !self.is_python();
        let site = self.step_site(StepKind::Call, node, format!("{name}(…)"), 0..0);
        let mut parameters = self.names.made_by(node);
        parameters.retain(|_| {
            !is_main && !self.spared.contains(&node.line()) && !self.spared.contains(&body.line())
        });
        let probes = self.made(&parameters);
        let mut start = match () {
            () if is_main && self.language.is_c_family() => {
                vec![self.probe("main", format_args!(""))]
            }
            () if is_main || body.first().is_none() => Vec::new(),
            () => self.step(site, probes),
        };
        // A global gets its value before any probe can see it, so it is shown where `main` starts.
        let globals = self.syntax.root().children().filter(|it| {
            is_main
                && it.is(Role::Declaration)
                && it.range().end <= node.range().start
                && !is_marked(*it, &["extern"])
        });
        for declaration in globals.filter(|_| !self.spared.contains(&body.line())).collect_vec() {
            let mut variables = self.names.made_by(declaration);
            variables
                .retain(|it| (it.value.is_some() || it.is_integer()) && it.name.part() != "name");
            let probes =
                variables.iter().flat_map(|it| self.setting(it.name, Touch::Make)).collect_vec();
            if !probes.is_empty() {
                let site = self.plain_site(StepKind::Statement, declaration);
                start.extend(self.step(site, probes));
            }
        }
        node.rebuilt(|part| {
            if part == body {
                self.starting_with(body, start.clone())
            } else {
                part.text().replace("register ", "")
            }
        })
    }

    /// The body of a function or a loop, with `statements` before its own.
    pub fn starting_with(&mut self, body: Node<'a>, statements: Vec<String>) -> String {
        let start = self.joined(statements);
        if self.is_python() {
            let indent = body.first().map_or("", Node::before);
            let gap = if indent.trim().is_empty() {
                format!("{}{indent}", line_end(&self.syntax.text))
            } else {
                "; ".to_owned()
            };
            return body.rebuilt(|it| {
                if Some(it) == body.first() {
                    format!("{start}{gap}{}", self.statement(it))
                } else {
                    self.statement(it)
                }
            });
        }
        if !is_a_function(body.parent().unwrap_or(body)) {
            return format!("{{ {start} {} }}", self.statement(body));
        }
        // Java's call of another constructor must come first.
        let first = body
            .first()
            .filter(|it| it.kind() == "explicit_constructor_invocation")
            .or(body.operator());
        body.rebuilt(|it| {
            if Some(it) == first { format!("{} {start}", it.text()) } else { self.statement(it) }
        })
    }
}
