//! The probes of variables as they are made.

use itertools::Itertools;

use super::names::is_marked;
use super::probes::{Instrumenter, ProbeMode};
use crate::model::Language;
use crate::syntax::{Node, Role, Variable};
use crate::trace::site::{StepKind, Touch};

impl<'a> Instrumenter<'a> {
    /// The probes of variables that have just been made.
    pub fn made(&mut self, variables: &[Variable<'a>]) -> Vec<String> {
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
            let is_a_static_local =
                self.language.is_c_family() && is_marked(variable.declaration, &["static"]);
            let touch = match () {
                () if variable.declarator.text().starts_with('&') || is_a_static_local => {
                    Touch::Bind
                }
                () if is_bare => Touch::Declare,
                () => Touch::Make,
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

    pub fn declaration(&mut self, node: Node<'a>) -> String {
        let variables = self.names.made_by(node);
        let site = self.plain_site(StepKind::Statement, node);
        let (text, probes) = (self.with_values(node), self.made(&variables));
        let statements = self.step(site, [text].into_iter().chain(probes));
        let is_a_body = ["consequence", "body"].contains(&node.part())
            || node.parent().is_some_and(|it| it.kind() == "else_clause");
        if is_a_body { self.block(statements) } else { self.joined(statements) }
    }

    pub fn static_field(&mut self, node: Node<'a>) -> String {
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
    pub fn fields(&mut self, node: Node<'a>) -> String {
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
                    && !self.is_spared(node) =>
            {
                format!(
                    "{text} public: typedef void judge_has_fields; void judge_fields() const {{ {lines} }} }}"
                )
            }
            _ => text,
        }
    }
}
