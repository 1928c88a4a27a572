//! The operations of the library that go through many items, and so hide a loop.

use super::names::receiver;
use super::probes::{Instrumenter, ProbeMode};
use crate::model::Language;
use crate::syntax::{Node, Role};
use crate::trace::site::StepKind;

/// They go through the list or the string that they are called on.
const METHODS: &str = "find rfind erase insert count index remove indexOf lastIndexOf contains \
    replace copy clone sort reverse toCharArray toString split";
/// Of Java and Python: they go through their first argument.
const FUNCTIONS: &str =
    "sum max min sorted list set tuple join deepcopy Counter sort fill reverse frequency";
/// They copy what they give.
const COPIES: &str = "substr substring copyOf copyOfRange concat";
/// Of C++: they go from their first argument to their second.
const RANGES: &str = "sort stable_sort find count reverse accumulate max_element min_element fill unique rotate copy";

fn is_among(list: &str, call: Node<'_>) -> bool {
    list.split(' ').any(|name| call.calls(name))
}

impl<'a> Instrumenter<'a> {
    /// `text`, which stands for `node`, with a probe that counts the items gone through for it.
    pub fn with_scan(&mut self, node: Node<'a>, text: String) -> String {
        if let Some(operation) = self.scanner_of(node) {
            let site = self.plain_site(StepKind::Scan, operation);
            return self.note(ProbeMode::Scan, site, &text);
        }
        let Some(items) = self.items_of_a_call(node) else { return text };
        format!("(judge_work({}, {items}), {text})", self.plain_site(StepKind::Scan, node))
    }

    /// The operation that goes through the value of `node`, if that should be a list or a string.
    fn scanner_of(&self, node: Node<'a>) -> Option<Node<'a>> {
        let parent = node.parent().filter(|_| self.language != Language::C)?;
        let is_the_librarys =
            |call: &Node<'_>| call.is(Role::Call) && self.names.called_by(*call).is_empty();
        let is_stored = ["right", "value"].contains(&node.part()) && !parent.is(Role::Binary);
        let makes_a_copy = match node.sides() {
            Some((_, "+", _)) => is_stored,
            Some((_, "*", _)) => is_stored && self.is_python(),
            Some((_, "+=", _)) => self.language == Language::Java,
            _ if node.is(Role::Index) => node.last()?.kind() == "slice",
            _ => {
                node.kind() == "array_creation_expression"
                    || is_the_librarys(&node) && is_among(COPIES, node)
            }
        };
        if makes_a_copy {
            return Some(node);
        }
        let is_searched = parent.kind() == "comparison_operator"
            && parent.last() == Some(node)
            && parent.operator()?.text().ends_with("in");
        if is_searched {
            return Some(parent);
        }
        if parent.kind() == "for_in_clause" && node.part() == "right" {
            return parent.parent();
        }
        let call = node.ancestors().take(2).find(is_the_librarys)?;
        let arguments = call.arguments();
        let moves_the_rest =
            call.calls("pop") && !arguments.is_empty() || call.calls("add") && arguments.len() == 2;
        let variable =
            |it: Node<'a>| self.names.variable(it.descendants().find(|it| it.is(Role::Name))?);
        let is_scanned = match receiver(call).and_then(|it| Some((it, variable(it)?))) {
            Some((object, variable)) => {
                let follows_links =
                    is_among("get set", call) && variable.declaration.text().contains("LinkedList");
                object == node && (is_among(METHODS, call) || moves_the_rest || follows_links)
            }
            None => {
                self.language != Language::Cpp
                    && arguments.first() == Some(&node)
                    && is_among(FUNCTIONS, call)
            }
        };
        is_scanned.then_some(call)
    }

    /// For a function of C or C++ that gets pointers, an expression for the number of items.
    fn items_of_a_call(&self, call: Node<'a>) -> Option<String> {
        let name =
            call.callee().filter(|_| self.language.is_c_family() && receiver(call).is_none())?;
        // The arguments are worked out a second time.
        let acts = |it: Node<'a>| {
            matches!(it.role(), Role::Step | Role::Assignment)
                || !self.names.called_by(it).is_empty()
        };
        let arguments = call.arguments();
        if !self.names.called_by(call).is_empty()
            || arguments.iter().take(3).flat_map(|it| it.descendants()).any(acts)
        {
            return None;
        }
        let argument = |place: usize| {
            arguments.get(place).filter(|it| !it.text().contains('\n')).map(|it| it.text())
        };
        Some(match name.text() {
            "strlen" | "strcat" | "strchr" | "strstr" => {
                format!("__builtin_strlen({})", argument(0)?)
            }
            "strcpy" => format!("__builtin_strlen({})", argument(1)?),
            "memset" | "memcpy" | "memmove" => format!("({}) / 4", argument(2)?),
            "qsort" => format!("({})", argument(1)?),
            _ if self.language == Language::Cpp && is_among(RANGES, call) => {
                format!("(judge_distance({}, {}))", argument(0)?, argument(1)?)
            }
            _ => return None,
        })
    }
}
