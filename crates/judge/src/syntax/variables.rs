//! The variables of a source, and what its nodes do with them.

use itertools::Itertools;

use super::tree::{Node, Role, Syntax};
use crate::model::Language;

#[derive(Clone, Copy)]
pub struct Variable<'a> {
    /// Its name, where it is declared or, in Python, first assigned.
    pub name: Node<'a>,
    /// The whole declaration or assignment.
    pub declaration: Node<'a>,
    /// The part of that which is about this variable alone.
    pub declarator: Node<'a>,
    /// Empty in Python.
    pub type_name: &'a str,
    /// How many indices it takes.
    pub rank: usize,
    pub value: Option<Node<'a>>,
    /// The block, loop, function or file that it lives in.
    pub scope: Node<'a>,
}

const INTEGERS: [&str; 6] = ["int", "long", "short", "size_t", "unsigned", "ll"];
const PRINTS: [&str; 7] = ["printf", "puts", "putchar", "print", "println", "write", "fprintf"];

impl<'a> Variable<'a> {
    pub fn text(&self) -> &'a str {
        self.name.text()
    }

    pub fn is_member(&self) -> bool {
        self.declaration.kind() == "field_declaration"
            && !self.declaration.text().contains("static")
    }

    pub fn is_a_reference(&self) -> bool {
        self.name.parent().is_some_and(|it| it.kind() == "reference_declarator")
    }

    /// A single whole number, as far as can be told.
    pub fn is_integer(&self) -> bool {
        self.rank == 0
            && (self.type_name.is_empty()
                || INTEGERS.iter().any(|it| self.type_name.split(' ').contains(it)))
    }

    /// Whether one could stand where the other does.
    pub fn is_like(&self, other: &Self) -> bool {
        self.rank == other.rank
            && (self.type_name == other.type_name || self.is_integer() && other.is_integer())
    }

    pub fn is_visible_at(&self, node: Node<'_>) -> bool {
        let is_early = node.range().start < self.declarator.range().end;
        let needs_no_order = self.declaration.kind() == "field_declaration"
            || self.scope.kind() == "module" && node.within(Role::Function).is_some();
        self.scope.holds(&node.range()) && (!is_early || needs_no_order)
    }
}

/// Every variable, in the order of the text.
pub fn variables(syntax: &Syntax) -> Vec<Variable<'_>> {
    match syntax.language {
        Language::Python => assigned(syntax),
        _ => syntax.nodes().flat_map(declared).collect(),
    }
}

/// The variable that `node` changes, if it is an assignment, a step, a read or a call such as `push`.
pub fn target(node: Node<'_>) -> Option<Node<'_>> {
    let adds = |name: Node<'_>| {
        ["push", "add", "append", "insert", "offer", "put", "emplace"]
            .iter()
            .any(|it| name.text().starts_with(it))
    };
    let changed = match node.role() {
        Role::Assignment | Role::Step => node.first()?,
        _ if node.kind() == "pointer_expression" && node.text().starts_with('&') => node,
        Role::Binary if node.text().trim_start_matches("std::").starts_with("cin") => {
            node.last()?
        }
        Role::Call if node.callee().is_some_and(adds) => node,
        _ => return None,
    };
    changed.descendants().find(|part| part.is(Role::Name))
}

/// Whether `node` is a call or a `cout <<` that writes to standard output.
pub fn prints(node: Node<'_>) -> bool {
    let text = node.text().trim_start_matches("std::");
    let is_call = node.callee().is_some_and(|name| PRINTS.contains(&name.text()));
    (is_call || node.is(Role::Binary) && text.starts_with("cout"))
        && !text.contains("stderr")
        && !text.contains(".err.")
}

/// Whether `node` is part of a type, or of the size of an array that is being made.
pub fn is_in_a_size(node: Node<'_>) -> bool {
    [node].into_iter().chain(node.ancestors()).any(|it| {
        it.part() == "size"
            || ["dimensions_expr", "template_argument_list", "preproc_include"].contains(&it.kind())
    })
}

fn declared(declaration: Node<'_>) -> Vec<Variable<'_>> {
    let declares = matches!(declaration.role(), Role::Declaration | Role::Parameter | Role::Loop)
        || declaration.kind() == "resource";
    let Some(type_name) = declaration.field("type").filter(|_| declares) else { return Vec::new() };
    let holders = declaration.ancestors().filter(|it| {
        matches!(it.role(), Role::Block | Role::Loop | Role::Function)
            || [
                "class_body",
                "field_declaration_list",
                "lambda_expression",
                "constructor_declaration",
            ]
            .contains(&it.kind())
            || it.parent().is_none()
    });
    let Some(scope) = declaration.only(Role::Loop).into_iter().chain(holders).next() else {
        return Vec::new();
    };
    let variable = |declarator| {
        let outside_value = |it: &Node<'_>| {
            Node::field(declarator, "value").is_none_or(|value| !value.holds(&it.range()))
        };
        let parts = || Node::descendants(declarator).filter(outside_value);
        let is_function =
            parts().any(|it| it.kind() == "function_declarator" && !is_a_constructor_call(it));
        let names = parts().filter(|it| matches!(it.role(), Role::Name | Role::Member));
        let is_a_binding = parts().any(|it| it.kind() == "structured_binding_declarator");
        let count = if is_a_binding { usize::MAX } else { usize::from(!is_function) };
        let rank = parts().filter(|it| ["[", "*"].contains(&it.text()) && !is_a_binding).count()
            + type_name.text().matches('[').count();
        let (type_name, value) =
            (type_name.text().trim_end_matches(['[', ']', ' ']), declarator.field("value"));
        let named =
            |name| Variable { name, declaration, declarator, type_name, rank, value, scope };
        names.take(count).map(named).collect_vec()
    };
    declaration
        .children()
        .filter(|it| ["declarator", "name"].contains(&it.part()))
        .flat_map(variable)
        .collect()
}

/// The grammar takes `vector<int> v(n);` inside a function for the declaration of a function.
fn is_a_constructor_call(declarator: Node<'_>) -> bool {
    let is_a_name =
        |it: Node<'_>| it.field("type").is_some_and(|it| it.kind() == "type_identifier");
    let mut arguments = declarator.field("parameters").into_iter().flat_map(Node::children);
    declarator.within(Role::Block).is_some() && arguments.next().is_some_and(is_a_name)
}

fn assigned(syntax: &Syntax) -> Vec<Variable<'_>> {
    let rank = |name: Node<'_>| {
        let uses = syntax.mentions(name.text());
        let depth = |it: Node<'_>| {
            it.ancestors()
                .take_while(|outer| {
                    outer.is(Role::Index) && outer.range().start == it.range().start
                        || outer.kind() == "attribute" && outer.first() == Some(it)
                })
                .count()
        };
        uses.map(depth).max().unwrap_or(0)
    };
    let variable = |name| {
        let is_pattern = |it: &Node<'_>| {
            it.kind().contains("pattern")
                || it.kind().ends_with("_parameter") && it.first() == Some(name)
        };
        let declarator = Node::ancestors(name).take_while(is_pattern).last().unwrap_or(name);
        let declaration = declarator.parent()?;
        let is_bound = declarator.part() == "left"
            && ["assignment", "for_statement", "for_in_clause"].contains(&declaration.kind());
        let holds = |it: &Node<'_>| {
            it.is(Role::Function) || it.kind().ends_with("comprehension") || it.parent().is_none()
        };
        let scope = declaration
            .ancestors()
            .find(holds)
            .filter(|_| is_bound || declaration.kind() == "parameters")?;
        let value = declaration
            .field("right")
            .filter(|_| declaration.kind() == "assignment" && declarator == name);
        Some(Variable {
            name,
            declaration,
            declarator,
            type_name: "",
            rank: rank(name),
            value,
            scope,
        })
    };
    let all = syntax.nodes().filter(|node| node.is(Role::Name)).flat_map(variable);
    all.unique_by(|it: &Variable<'_>| (it.text(), it.scope.range())).collect()
}
