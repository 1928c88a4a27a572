//! Putting a probe at the start and the end of each step.

use std::ops::Range;

use itertools::Itertools;

use super::names::{function_of, is_a_function, is_marked, name_of};
use super::probes::{Instrumenter, ProbeMode};
use crate::model::Language;
use crate::syntax::{Node, Role, Variable, line_end};
use crate::trace::site::{PlacePath, StepKind, Touch};

/// Holds what a function returns, until that has been logged.
const RESULT: &str = "judge_result";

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

    fn within(&mut self, node: Node<'a>) -> String {
        node.rebuilt(|child| self.statement(child))
    }

    /// Whether a statement, or the test of one, was understood and can be moved into a block.
    fn can_probe(&self, node: Node<'a>) -> bool {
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

    fn is_spared(&self, node: Node<'a>) -> bool {
        let lines = node.line()..=node.line() + node.text().matches('\n').count();
        self.spared.iter().any(|line| lines.contains(line))
    }

    /// Statements in a row, where one may stand.
    fn joined(&self, statements: impl IntoIterator<Item = String>) -> String {
        match self.is_python() {
            true => statements.into_iter().join("; "),
            false => {
                statements.into_iter().map(|it| format!("{};", it.trim_end_matches(';'))).join(" ")
            }
        }
    }

    fn block(&self, statements: impl IntoIterator<Item = String>) -> String {
        let statements = self.joined(statements);
        if self.is_python() { statements } else { format!("{{ {statements} }}") }
    }

    /// `statements` as the step at `site`.
    fn step(&self, site: usize, statements: impl IntoIterator<Item = String>) -> Vec<String> {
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

    /// The probes of variables that have just been made.
    fn made(&mut self, variables: &[Variable<'a>]) -> Vec<String> {
        let mut probes = Vec::new();
        for variable in variables {
            let is_bare = variable.declaration.is(Role::Declaration)
                && variable.value.is_none()
                && !variable.declarator.text().contains('(')
                && variable.scope.parent().is_some()
                && variable.declaration.kind() != "field_declaration"
                && !is_marked(variable.declaration, &["static", "extern"]);
            if is_bare && self.language == Language::Java {
                continue;
            }
            let touch = match () {
                () if variable.declarator.text().starts_with('&') => Touch::Bind,
                () if is_bare => Touch::Declare,
                () => Touch::Set,
            };
            probes.extend(self.setting(variable.name, touch));
            let is_a_copy = !variable.declarator.text().starts_with(['&', '*'])
                && ["vector", "string"].iter().any(|it| variable.type_name.contains(it));
            if is_a_copy && self.language == Language::Cpp {
                let site = self.plain_site(StepKind::Scan, variable.declaration);
                probes.push(self.note(ProbeMode::Scan, site, variable.text()));
            }
        }
        probes
    }

    /// A declaration with probes in the values that it gives.
    fn with_values(&mut self, node: Node<'a>) -> String {
        let is_fixed =
            self.language.is_c_family() && is_marked(node, &["static", "constexpr", "extern"]);
        node.rebuilt(|part| match part.part() {
            "declarator" if !is_fixed => self.declarator(part),
            // It could have no address.
            _ if part.text() == "register" => String::new(),
            _ => part.text().to_owned(),
        })
    }

    fn declarator(&mut self, node: Node<'a>) -> String {
        node.rebuilt(|part| match part.part() {
            "value" if node.text().starts_with('&') => self.touching(part, Touch::Fill),
            "value" => self.expression(part),
            "size" if self.names.varies(part) => self.expression(part),
            "declarator" => self.declarator(part),
            _ => part.text().to_owned(),
        })
    }

    fn declaration(&mut self, node: Node<'a>) -> String {
        let variables = self.names.made_by(node);
        let site = self.plain_site(StepKind::Statement, node);
        let (text, probes) = (self.with_values(node), self.made(&variables));
        let statements = self.step(site, [text].into_iter().chain(probes));
        let is_a_body = ["consequence", "body"].contains(&node.part())
            || node.parent().is_some_and(|it| it.kind() == "else_clause");
        if is_a_body { self.block(statements) } else { self.joined(statements) }
    }

    fn static_field(&mut self, node: Node<'a>) -> String {
        let is_in_a_class = node.parent().is_some_and(|it| it.kind() == "class_body");
        if !is_in_a_class
            || !is_marked(node, &["static"])
            || !self.can_probe(node)
            || self.is_spared(node)
        {
            return node.text().to_owned();
        }
        let mut variables = self.names.made_by(node);
        variables.retain(|it| it.value.is_some());
        if variables.is_empty() {
            return node.text().to_owned();
        }
        let site = self.plain_site(StepKind::Statement, node);
        let (text, probes) = (self.with_values(node), self.made(&variables));
        let after = self.block(probes.into_iter().chain([self.end(site)]));
        format!("static {} {text} static {after}", self.block([self.begin(site)]))
    }

    /// The members of a struct of C++, and a function that shows them.
    fn fields(&mut self, node: Node<'a>) -> String {
        let text = self.within(node);
        let is_shown = |it: &&Variable<'a>| {
            it.scope == node && it.is_member() && !self.names.is_untouchable(it.name)
        };
        let members = self.names.variables.iter().filter(is_shown).enumerate();
        let lines = members
            .map(|(place, it)| format!("judge_put_field({place}, \"{0}\", {0});", it.text()))
            .join(" ");
        let is_named = node
            .parent()
            .is_some_and(|it| it.kind() != "union_specifier" && it.field("name").is_some());
        match text.strip_suffix('}') {
            Some(text)
                if self.language == Language::Cpp
                    && is_named
                    && !lines.is_empty()
                    && self.spared.is_empty() =>
            {
                format!(
                    "{text} public: typedef void judge_has_fields; void judge_fields() const {{ {lines} }} }}"
                )
            }
            _ => text,
        }
    }

    fn returning(&mut self, node: Node<'a>) -> String {
        let function = function_of(node);
        let value =
            node.first().filter(|_| function.and_then(name_of) != Some("main") || self.is_python());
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
        let place = self.place_site(Touch::Return, node, PlacePath::Variable(None));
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

    fn function(&mut self, node: Node<'a>) -> String {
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
        let mut start = if is_main { Vec::new() } else { self.step(site, probes) };
        // A global gets its value before any probe can see it, so it is shown where `main` starts.
        let globals = self.syntax.root().children().filter(|it| {
            is_main
                && it.is(Role::Declaration)
                && it.range().end <= node.range().start
                && !is_marked(*it, &["extern"])
        });
        for declaration in globals.filter(|_| self.spared.is_empty()).collect_vec() {
            let mut variables = self.names.made_by(declaration);
            variables.retain(|it| it.value.is_some() || it.is_integer());
            let probes =
                variables.iter().flat_map(|it| self.setting(it.name, Touch::Set)).collect_vec();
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
    fn starting_with(&mut self, body: Node<'a>, statements: Vec<String>) -> String {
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
        if declares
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

    fn branching(&mut self, node: Node<'a>, kind: StepKind) -> String {
        node.rebuilt(|part| match part.part() {
            "condition" => {
                self.condition(node, part, kind).unwrap_or_else(|| part.text().to_owned())
            }
            _ => self.statement(part),
        })
    }

    fn looping(&mut self, node: Node<'a>) -> String {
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
