//! The sites made so far, and how each language writes a call of a probe.

use std::ops::Range;

use itertools::Itertools;

use super::names::{NameTable, function_of, receiver};
use crate::model::Language;
use crate::syntax::{Node, Role, Syntax, prints};
use crate::trace::site::{PlacePath, PlaceSite, Sites, StepKind, StepSite, Touch};

/// What a probe is to do with a value. The numbers are those in the files of `trace/probes`.
#[derive(Clone, Copy)]
pub enum ProbeMode {
    Part = 0,
    Use = 1,
    Set = 2,
    /// Log it now, and again when the step ends.
    Watch = 3,
    Key = 4,
    Declare = 5,
    Scan = 6,
}

pub struct Instrumenter<'a> {
    pub syntax: &'a Syntax,
    pub language: Language,
    pub names: NameTable<'a>,
    /// The lines whose statements are to be left as they are.
    pub spared: &'a [usize],
    steps: Vec<StepSite>,
    places: Vec<PlaceSite>,
}

impl<'a> Instrumenter<'a> {
    pub fn new(syntax: &'a Syntax, spared: &'a [usize]) -> Self {
        let (steps, places) = Default::default();
        let (language, names) = (syntax.language, NameTable::new(syntax));
        Self { syntax, language, names, spared, steps, places }
    }

    pub fn is_python(&self) -> bool {
        self.language == Language::Python
    }

    /// A call of the probe with this `name`.
    pub fn probe(&self, name: &str, arguments: std::fmt::Arguments<'_>) -> String {
        let prefix = match self.language {
            Language::Python => "judge_probes.",
            Language::Java => "JudgeProbes.",
            _ => "judge_",
        };
        format!("{prefix}{name}({arguments})")
    }

    /// An expression that gives what `value` does, and logs it.
    pub fn note(&self, mode: ProbeMode, site: usize, value: &str) -> String {
        self.probe("note", format_args!("{}, {site}, ({value})", mode as u8))
    }

    pub fn begin(&self, site: usize) -> String {
        self.probe("begin", format_args!("{site}"))
    }

    pub fn end(&self, site: usize) -> String {
        let may_print = self.steps[site].code.contains(['(', '<']);
        self.probe("end", format_args!("{site}, {}", u8::from(may_print)))
    }

    /// A new site for `node`, which decides whether the text that it `governs` runs.
    pub fn step_site(
        &mut self,
        kind: StepKind,
        node: Node<'a>,
        code: String,
        governs: Range<usize>,
    ) -> usize {
        let function = if kind == StepKind::Call { Some(node) } else { function_of(node) };
        self.steps.push(StepSite {
            kind,
            line: node.line(),
            code,
            range: node.range(),
            function: function.map(|it| it.range().start),
            repeats: [node]
                .into_iter()
                .chain(node.ancestors())
                .find(|it| it.is(Role::Loop))
                .map_or(0..0, Node::range),
            is_a_counter: ["initializer", "init", "update"].contains(&node.part()),
            governs,
            guarded: Vec::new(),
            guards_a_print: false,
        });
        self.steps.len() - 1
    }

    /// A site that decides nothing.
    pub fn plain_site(&mut self, kind: StepKind, node: Node<'a>) -> usize {
        self.step_site(kind, node, node.squeezed().trim_end_matches([';', ' ']).to_owned(), 0..0)
    }

    pub fn place_site(&mut self, touch: Touch, node: Node<'a>, path: PlacePath) -> usize {
        let variable = match path {
            PlacePath::Variable(..) => node.squeezed(),
            PlacePath::Item(whole, _) | PlacePath::Field(whole, _) => {
                self.places[whole].variable.clone()
            }
        };
        let (line, start) = (node.line(), node.range().start);
        let is_in_an_index =
            node.ancestors().flat_map(Node::indexing).any(|it| it.1.holds(&node.range()));
        let call = node
            .ancestors()
            .take(4)
            .find(|it| it.is(Role::Call) && it.parent().is_some_and(|it| it.is(Role::Action)));
        let is_its_object = |call| {
            let object = receiver(call)
                .filter(|it| it.descendants().any(|it| self.names.variable(it).is_some()));
            object.is_none_or(|it| it == node) && !prints(call)
        };
        let is_meant_to_change = touch == Touch::Pass && call.is_some_and(is_its_object);
        self.places.push(PlaceSite {
            touch,
            path,
            variable,
            line,
            start,
            is_in_an_index,
            is_meant_to_change,
        });
        self.places.len() - 1
    }

    /// The sites, now that it can be told what each test guards.
    pub fn finish(mut self) -> Sites {
        for step in self.steps.iter_mut().filter(|step| !step.governs.is_empty()) {
            let is_inside = |it: &Node<'_>| step.governs.contains(&it.range().start);
            let inside =
                self.syntax.nodes().filter(|it| it.is(Role::Call) || prints(*it)).filter(is_inside);
            let reached = self.names.reached_from(inside.collect());
            let is_reached = |it: &&PlaceSite| {
                step.governs.contains(&it.start)
                    || reached.iter().any(|node| node.range().contains(&it.start))
            };
            let changes = |it: &&PlaceSite| {
                matches!(it.touch, Touch::Set | Touch::Update | Touch::Pass | Touch::Fill)
            };
            let places = self.places.iter().filter(changes).filter(is_reached);
            step.guarded = places.map(|it| it.variable.clone()).unique().collect();
            step.guards_a_print = reached.iter().flat_map(|it| it.descendants()).any(prints);
        }
        let steps = self.steps.into_iter().map(Into::into).collect();
        Sites { steps, places: self.places }
    }
}
