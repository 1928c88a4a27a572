//! Putting a probe round each variable, item and field that an expression mentions.
//!
//! A probe gives back what it is given, so the expression is worked out once, and as before.

use super::names::{function_of, is_a_function, is_constant, receiver};
use super::probes::{Instrumenter, ProbeMode};
use crate::model::Language;
use crate::syntax::{Node, Role, prints};
use crate::trace::site::{Declared, PlacePath, Touch};

/// They are not worked out when the program runs, or their names are no values.
const UNEVALUATED: &str = "sizeof_expression alignof_expression decltype type_descriptor \
    template_argument_list qualified_identifier offsetof_expression lambda lambda_expression \
    method_reference switch_expression class_body compound_statement subscript_designator";
/// The parts of an expression that are no values.
const NO_VALUES: [&str; 6] = ["name", "field", "attribute", "type", "declarator", "constructor"];

fn is_an_address(node: Node<'_>) -> bool {
    node.kind() == "pointer_expression" && node.text().starts_with('&')
}

/// A place, written with the probes of its parts but not yet its own.
struct Probed {
    text: String,
    site: usize,
    /// For an array of C++ whose length is a variable: an expression of its type, and how many
    /// indices it takes.
    shape: Option<(String, usize)>,
}

impl<'a> Instrumenter<'a> {
    pub fn expression(&mut self, node: Node<'a>) -> String {
        self.touching(node, Touch::Use)
    }

    /// `node` with its probes. If it is a place, this is what is done with it.
    pub fn touching(&mut self, node: Node<'a>, touch: Touch) -> String {
        let text = match self.place(node, touch) {
            Some(place) => self.noted(&place, touch),
            None => self.operation(node),
        };
        match touch {
            Touch::Use | Touch::Pass => self.with_scan(node, text),
            _ => text,
        }
    }

    /// A probe that logs the value of the variable whose `name` has just been given one.
    pub fn setting(&mut self, name: Node<'a>, touch: Touch) -> Option<String> {
        let place = self.place(name, touch)?;
        Some(self.noted(&place, touch))
    }

    fn noted(&self, Probed { text, site, shape }: &Probed, touch: Touch) -> String {
        let mode = match touch {
            Touch::Part => ProbeMode::Part,
            Touch::Use | Touch::Bind | Touch::Return => ProbeMode::Use,
            Touch::Set | Touch::Make => ProbeMode::Set,
            Touch::Update if !self.language.is_c_family() => ProbeMode::Set,
            Touch::Update | Touch::Pass | Touch::Fill => ProbeMode::Watch,
            Touch::Declare => ProbeMode::Declare,
        };
        let Some((shape, rank)) = shape else { return self.note(mode, *site, text) };
        let item = format!("{shape}{}", "[0]".repeat(*rank));
        format!("judge_note_vla({}, {site}, {shape}, {item}, {text})", mode as u8)
    }

    /// The whole that `node` is an item or a field of.
    fn whole_of(&self, node: Node<'a>) -> Option<Node<'a>> {
        if let Some((array, index)) = node.indexing() {
            let is_one_index = node.children().count() == 2
                && index.parent()?.children().count()
                    == if node.last() == Some(index) { 2 } else { 1 };
            return Some(array).filter(|_| {
                is_one_index && !["slice", "initializer_list"].contains(&index.kind())
            });
        }
        let member = node.field("field").or(node.field("attribute"))?;
        let is_plain = matches!(member.role(), Role::Name | Role::Member)
            && !self.names.is_untouchable(member);
        node.first().filter(|_| is_plain && node.part() != "function")
    }

    fn is_a_place(&self, node: Node<'a>) -> bool {
        let node = node.bare();
        match self.whole_of(node) {
            Some(whole) => whole.kind() == "this" || self.is_a_place(whole),
            None if node.kind() == "pointer_expression" => node.text().starts_with('*'),
            None => {
                node.only(Role::Name).and_then(|it| self.names.variable(it)).is_some_and(|it| {
                    // A constant must stay one, and a member that is one may have no address.
                    let must_be_constant = node.ancestors().any(is_constant) && it.name != node
                        || self.language == Language::Cpp
                            && it.declaration.kind() == "field_declaration";
                    !(is_constant(it.declaration) && must_be_constant)
                        && it.declaration.kind() != "for_in_clause"
                        && !self.names.is_untouchable(node)
                })
            }
        }
    }

    fn place(&mut self, node: Node<'a>, touch: Touch) -> Option<Probed> {
        let is_this = node.kind() == "this" && touch == Touch::Part;
        let node = Some(node.bare()).filter(|it| is_this || self.is_a_place(*it))?;
        let Some(whole) = self.whole_of(node) else {
            let variable = self.names.variable(node).copied();
            let function = function_of(variable.map_or(node, |it| it.name));
            let rank = variable.and_then(|it| self.names.variable_rank(&it));
            let text = self.parts(node);
            let declared = Declared {
                function: function.map(|it| it.range().start),
                at: variable.map_or(0, |it| it.name.range().start),
                scope: variable.map(|it| it.scope.range()),
                is_a_reference: variable.is_some_and(|it| it.is_a_reference()),
            };
            let site = self.place_site(touch, node, PlacePath::Variable(declared));
            return Some(Probed { shape: rank.map(|rank| (text.clone(), rank)), text, site });
        };
        let outer = self.place(whole, Touch::Part)?;
        let mut text = self.noted(&outer, Touch::Part);
        let key = node.indexing().map(|(_, index)| self.expression(index));
        let path = match key {
            Some(_) => PlacePath::Item(outer.site, whole.squeezed()),
            None => PlacePath::Field(
                outer.site,
                node.text()[whole.text().len()..].split_whitespace().collect(),
            ),
        };
        let site = self.place_site(touch, node, path);
        if self.is_python() && matches!(touch, Touch::Set | Touch::Update) {
            text = self.probe("target", format_args!("{site}, {text}"));
        }
        let text = match (key, &outer.shape) {
            (None, _) => text + &node.text()[whole.text().len()..],
            (Some(key), Some((shape, _))) => {
                format!("judge_at_vla({site}, {shape}, {text}, ({key}))")
            }
            (Some(key), _) if self.language.is_c_family() => {
                format!("judge_at({site}, {text}, ({key}))")
            }
            (Some(key), _) => format!("{text}[{}]", self.note(ProbeMode::Key, site, &key)),
        };
        let shape =
            outer.shape.filter(|it| it.1 > 1).map(|(shape, rank)| (shape + "[0]", rank - 1));
        Some(Probed { text, site, shape })
    }

    fn operation(&mut self, node: Node<'a>) -> String {
        let is_a_body =
            node.kind() == "class_body" || self.language == Language::Cpp && is_a_function(node);
        match node.role() {
            _ if is_a_body => self.statement(node),
            _ if UNEVALUATED.split(' ').any(|kind| kind == node.kind()) => node.text().to_owned(),
            // `f"{x=}"` prints its own text.
            _ if node.kind() == "interpolation"
                && node.all_children().any(|it| it.text() == "=") =>
            {
                node.text().to_owned()
            }
            Role::Assignment | Role::Step if !self.is_python() => self.assignment(node),
            Role::Call if node.callee().is_some_and(|it| self.names.is_untouchable(it)) => {
                node.text().to_owned()
            }
            _ => self.parts(node),
        }
    }

    fn parts(&mut self, node: Node<'a>) -> String {
        node.rebuilt(|part| {
            let is_called = part.part() == "function"
                && !["field_expression", "attribute"].contains(&part.kind());
            let is_bound = node.kind() == "for_in_clause" && part.part() == "left";
            // The probes must know how large each block is.
            if is_called
                && self.language.is_c_family()
                && ["malloc", "realloc", "free"].contains(&part.text())
                && self.names.called_by(node).is_empty()
            {
                return format!("judge_{}", part.text());
            }
            if part.is(Role::Token) || NO_VALUES.contains(&part.part()) || is_called || is_bound {
                return part.text().to_owned();
            }
            let is_read_into = || {
                part.within(Role::Call)
                    .and_then(Node::callee)
                    .is_some_and(|it| it.text().contains("scanf"))
            };
            match part.bare().indexing() {
                // The address just past an array's end may be taken.
                Some((array, _)) if is_an_address(node) && !is_read_into() => {
                    part.bare().rebuilt(|it| {
                        self.touching(it, if it == array { Touch::Fill } else { Touch::Use })
                    })
                }
                _ => self.touching(part, self.touch_of(part)),
            }
        })
    }

    /// What the expression round `part` does with it.
    fn touch_of(&self, part: Node<'a>) -> Touch {
        let Some(parent) = part.parent() else { return Touch::Use };
        let is_read =
            |(left, operator, right)| operator == ">>" && right == part && self.is_a_stream(left);
        if is_an_address(parent) || parent.sides().is_some_and(is_read) {
            return Touch::Fill;
        }
        // An item that is no place of its own, as in `counts[{x, y}]++`.
        if self.language == Language::Cpp && parent.is(Role::Index) && parent.first() == Some(part)
        {
            return Touch::Pass;
        }
        let Some(call) = part.ancestors().take(3).find(|it| it.is(Role::Call)) else {
            return Touch::Use;
        };
        let object = receiver(call);
        // `a + 1` hands over the array as much as `a` does.
        let is_an_offset =
            self.language.is_c_family() && parent.is(Role::Binary) && parent.first() == Some(part);
        let argument = if is_an_offset { parent } else { part };
        match call.arguments().iter().position(|it| *it == argument) {
            _ if object == Some(part) => Touch::Pass,
            Some(place)
                if !is_an_offset
                    && (self.names.takes_a_reference(call, place) || call.calls("tie")) =>
            {
                Touch::Fill
            }
            Some(_) if prints(call) || !self.names.called_by(call).is_empty() => Touch::Use,
            // A method of a container may free what its argument refers to.
            Some(_)
                if !self.language.is_c_family() || object.is_none_or(|it| self.is_a_stream(it)) =>
            {
                Touch::Pass
            }
            _ => Touch::Use,
        }
    }

    fn is_a_stream(&self, node: Node<'a>) -> bool {
        let first = node.descendants().find(|it| it.is(Role::Name));
        first.is_some_and(|name| {
            name.text() == "cin"
                || self.names.variable(name).is_some_and(|it| it.type_name.contains("stream"))
        })
    }

    /// An assignment, `++` or `--` of C, C++ or Java.
    fn assignment(&mut self, node: Node<'a>) -> String {
        let Some(target) = node.first().filter(|it| self.is_a_place(*it)) else {
            return self.parts(node);
        };
        let touch = if node.operator().is_some_and(|it| it.text() == "=") {
            Touch::Set
        } else {
            Touch::Update
        };
        if self.language.is_c_family() {
            return node
                .rebuilt(|it| self.touching(it, if it == target { touch } else { Touch::Use }));
        }
        // Java has no references, but an assignment gives the value that it leaves.
        let Some(place) = self.place(target, touch) else { return self.parts(node) };
        let text =
            node.rebuilt(|it| if it == target { place.text.clone() } else { self.expression(it) });
        if node.is(Role::Assignment) || !node.text().starts_with(target.text()) {
            return self.note(ProbeMode::Set, place.site, &text);
        }
        let is_plain = target
            .descendants()
            .all(|it| !matches!(it.role(), Role::Call | Role::Step | Role::Assignment));
        if node.parent().is_some_and(|it| it.is(Role::Action)) || node.part() == "update" {
            let operator = node.operator().map_or("", Node::text);
            return self.note(ProbeMode::Set, place.site, &format!("{operator}{}", place.text));
        }
        let after = self.note(ProbeMode::Set, place.site, &target.squeezed());
        if is_plain { self.probe("former", format_args!("{text}, {after}")) } else { text }
    }

    /// An assignment of Python. The probes of the names that it sets must follow it, and go to `after`.
    pub fn python_assignment(&mut self, node: Node<'a>, after: &mut Vec<String>) -> String {
        let touch = if node.kind() == "assignment" { Touch::Set } else { Touch::Update };
        node.rebuilt(|part| match part.part() {
            "left" if node.field("right").is_some() => self.python_target(part, touch, after),
            "right" if part.is(Role::Assignment) => self.python_assignment(part, after),
            "right" => self.expression(part),
            _ => part.text().to_owned(),
        })
    }

    pub fn python_target(
        &mut self,
        node: Node<'a>,
        touch: Touch,
        after: &mut Vec<String>,
    ) -> String {
        if node.is(Role::Name) {
            after.extend(self.setting(node, touch));
            return node.text().to_owned();
        }
        if node.kind().contains("pattern") {
            return node.rebuilt(|part| self.python_target(part, touch, after));
        }
        if let Some(place) = self.place(node, touch) {
            return place.text;
        }
        // A slice is assigned, or an item of something that has no name.
        node.rebuilt(|it| match it.part() {
            "value" | "object" => self.touching(it, Touch::Pass),
            "subscript" => self.expression(it),
            _ => it.text().to_owned(),
        })
    }
}
