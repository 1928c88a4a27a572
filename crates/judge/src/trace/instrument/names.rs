//! What the names of a source stand for.

use itertools::Itertools;

use crate::model::Language;
use crate::syntax::{Node, Role, Syntax, Variable, variables};

pub struct NameTable<'a> {
    language: Language,
    pub variables: Vec<Variable<'a>>,
    functions: Vec<(&'a str, Node<'a>)>,
    /// Names that cannot be wrapped: bit fields, and macros that quote or join their arguments.
    untouchable: Vec<&'a str>,
}

/// A function, a constructor or a lambda.
pub fn is_a_function(node: Node<'_>) -> bool {
    node.is(Role::Function)
        || ["constructor_declaration", "lambda_expression"].contains(&node.kind())
}

pub fn function_of(node: Node<'_>) -> Option<Node<'_>> {
    node.ancestors().find(|it| is_a_function(*it))
}

/// What a method is called on.
pub fn receiver(call: Node<'_>) -> Option<Node<'_>> {
    let function = call.only(Role::Call)?.field("function");
    let member = function.filter(|it| ["field_expression", "attribute"].contains(&it.kind()));
    call.field("object").or(member.and_then(Node::first))
}

/// Whether a declaration has one of these `words` before its names.
pub fn is_marked(declaration: Node<'_>, words: &[&str]) -> bool {
    let marks = declaration.all_children().filter(|it| it.part().is_empty());
    marks.flat_map(|it| it.text().split_whitespace()).any(|word| words.contains(&word))
}

pub fn is_constant(declaration: Node<'_>) -> bool {
    declaration.is(Role::Declaration) && is_marked(declaration, &["const", "constexpr", "final"])
}

/// The name that a function is defined under, with no class before it.
pub fn name_of(function: Node<'_>) -> Option<&str> {
    let head = function.field("name").or(function.field("declarator"))?;
    let mut parts = head.descendants().take_while(|it| it.kind() != "parameter_list");
    parts
        .find(|it| matches!(it.role(), Role::Name | Role::Member) || it.kind() == "operator_name")
        .map(Node::text)
}

impl<'a> NameTable<'a> {
    pub fn new(syntax: &'a Syntax) -> Self {
        let is_of_a_prototype =
            |it: &Variable<'_>| it.declaration.is(Role::Parameter) && !is_a_function(it.scope);
        let variables = variables(syntax).into_iter().filter(|it| !is_of_a_prototype(it)).collect();
        let functions = syntax.nodes().filter(|it| is_a_function(*it));
        let untouchable = syntax.nodes().flat_map(|it| match it.kind() {
            "bitfield_clause" => it.previous(),
            "preproc_function_def" if it.field("value")?.text().contains('#') => it.field("name"),
            _ => None,
        });
        Self {
            language: syntax.language,
            variables,
            functions: functions.flat_map(|it| Some((name_of(it)?, it))).collect(),
            untouchable: untouchable.map(Node::text).collect(),
        }
    }

    pub fn is_untouchable(&self, name: Node<'_>) -> bool {
        self.untouchable.contains(&name.text())
    }

    /// The variable that a name stands for.
    pub fn variable(&self, name: Node<'_>) -> Option<&Variable<'a>> {
        let is_outer = |it: &Variable<'_>| {
            let statements = it.scope.field("body").into_iter().flat_map(Node::children);
            let mut lists = statements
                .filter(|it| ["global_statement", "nonlocal_statement"].contains(&it.kind()));
            lists.any(|list| list.children().any(|it| it.text() == name.text()))
        };
        // A method of C++ may be written outside its class.
        let head = name.within(Role::Function).and_then(|it| it.field("declarator"));
        let class = head.and_then(|it| it.descendants().find(|it| it.part() == "scope"));
        let is_its_member = |it: &Variable<'_>| {
            let own = it.scope.parent().and_then(|it| it.field("name")).filter(|_| it.is_member());
            own.zip(class).is_some_and(|(own, class)| own.text() == class.text())
        };
        let is_it = |it: &&Variable<'_>| match self.language {
            Language::Python => it.scope.holds(&name.range()) && !is_outer(it),
            _ => it.name == name || it.is_visible_at(name) || is_its_member(it),
        };
        let namesakes = self.variables.iter().rev().filter(|it| it.text() == name.text());
        namesakes.filter(is_it).min_by_key(|it| {
            (it.is_member() || it.scope.parent().is_none(), it.scope.range().len())
        })
    }

    /// The variables that a declaration, or the head of a loop or of a function, makes.
    pub fn made_by(&self, node: Node<'a>) -> Vec<Variable<'a>> {
        let is_made = |it: &&Variable<'a>| match is_a_function(node) {
            true => {
                it.scope == node
                    && node.field("body").is_some_and(|body| !body.holds(&it.name.range()))
            }
            false => it.declaration == node,
        };
        self.variables.iter().filter(is_made).copied().collect()
    }

    /// The program's own functions that `call` may call.
    pub fn called_by(&self, call: Node<'_>) -> Vec<Node<'a>> {
        let named = self.functions.iter().filter(|(name, _)| call.calls(name));
        named.map(|it| it.1).collect()
    }

    /// The `nodes`, and the program's own functions that running them may lead to.
    pub fn reached_from(&self, nodes: Vec<Node<'a>>) -> Vec<Node<'a>> {
        let (mut reached, mut done) = (nodes, 0);
        while let Some(node) = reached.get(done) {
            let calls = node.descendants().filter(|it| it.is(Role::Call));
            let called = calls.flat_map(|call| self.called_by(call)).collect_vec();
            reached.extend(
                called
                    .into_iter()
                    .filter(|it| !reached.contains(it))
                    .unique_by(|it| it.range())
                    .collect_vec(),
            );
            done += 1;
        }
        reached
    }

    /// For an array of C++ with a length that is no constant, how many indices it takes.
    pub fn variable_rank(&self, variable: &Variable<'a>) -> Option<usize> {
        let parts = variable.declarator.descendants().filter(|it| it.kind() == "array_declarator");
        let sizes = parts.flat_map(|it| it.field("size")).collect_vec();
        let is_variable = sizes.iter().any(|size| self.varies(*size));
        (self.language == Language::Cpp && is_variable).then_some(sizes.len())
    }

    /// Whether the size of an array is known only when the program runs.
    pub fn varies(&self, size: Node<'a>) -> bool {
        let is_a_variable = |it: Node<'a>| {
            it.is(Role::Name) && self.variable(it).is_some_and(|it| !self.is_fixed(it))
        };
        !size.text().contains("sizeof") && size.descendants().any(is_a_variable)
    }

    /// Whether the function that `call` calls takes the argument at `place` by reference.
    pub fn takes_a_reference(&self, call: Node<'_>, place: usize) -> bool {
        let lists = self
            .called_by(call)
            .into_iter()
            .flat_map(|it| it.descendants().find(|it| it.kind() == "parameter_list"));
        lists.flat_map(|list| list.children().nth(place)).any(|it| it.text().contains('&'))
    }

    /// Whether the compiler knows its value.
    fn is_fixed(&self, variable: &Variable<'a>) -> bool {
        let is_known = |it: Node<'a>| match it.role() {
            Role::Name => self.variable(it).is_none_or(|it| is_constant(it.declaration)),
            role => role != Role::Call,
        };
        is_constant(variable.declaration)
            && variable.value.iter().flat_map(|it| it.descendants()).all(is_known)
    }
}
