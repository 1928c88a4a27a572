//! Steps as the table that a teacher would draw: a whole trace, or the trail of a failure.

use common::explain::{Page, Tint};
use common::text::{clipped, padded, width};
use itertools::Itertools;

use super::folding::{Folded, folded};
use super::listing::{self, finished};
use crate::model::Message;
use crate::process::Run;
use crate::trace::{Aim, MOST_STEPS, Step, StepKind, Trace, Trail, quoted};

/// The columns that a step's code may take, and one value.
const CODE: usize = 38;
const VALUE: usize = 40;
/// The columns of a row, after which what the step did goes on below.
const ROW: usize = 98;
/// How many values of each kind a row gives.
const FEW: usize = 6;
/// A table of more rows than twice this shows so many from each end.
const ENDS: usize = 150;
/// Calls are indented to this depth.
const DEEPEST: usize = 5;

/// What a step did, in short phrases. `with_uses` adds the values that it used.
pub fn phrases(step: &Step, with_uses: bool) -> Vec<String> {
    let short = |text: &str| clipped(text, VALUE);
    let pair = |name, value| format!("{} = {}", short(name), short(value));
    let used = step.used().take(FEW).filter(|_| with_uses).map(|(name, value)| match value {
        Some(value) => pair(name, value),
        None => message!("{name} was never set", name = short(name)).into(),
    });
    let read = step.read.split_whitespace().join(" ");
    let read = (!read.is_empty()).then(|| message!("reads {text}", text = short(&read)));
    let astray = step.bad_index.iter().map(|it| {
        message!("{array} has no place {index}", array = short(&it.array), index = it.index)
    });
    let outcome = step.outcome.map(|it| if it { message!("true") } else { message!("false") });
    let printed = (!step.printed.is_empty())
        .then(|| message!("prints {text}", text = short(&quoted(&step.printed))));
    let returned = step.returned.iter().map(|it| message!("returns {value}", value = short(it)));
    let changed = step.changed();
    let more = (changed.len() > FEW).then(|| "…".to_owned());
    let changes = changed.into_iter().take(FEW).map(|(name, value)| pair(name, value)).chain(more);
    let effects = (read.into_iter().chain(astray).map(String::from).chain(changes))
        .chain(outcome.into_iter().chain(printed).chain(returned).map(String::from));
    let (mut phrases, mut effects) = (commas(used.collect()), commas(effects.collect()));
    if let Some(first) = effects.first_mut().filter(|_| with_uses) {
        first.insert_str(0, "→ ");
    }
    phrases.extend(effects);
    phrases
}

fn commas(mut phrases: Vec<String>) -> Vec<String> {
    phrases.iter_mut().rev().skip(1).for_each(|phrase| phrase.push(','));
    phrases
}

/// Rows of steps, whose columns line up.
struct StepTable {
    margin: usize,
    code: usize,
    is_a_trail: bool,
}

impl StepTable {
    fn new<'a>(steps: impl Iterator<Item = &'a Step> + Clone, is_a_trail: bool) -> Self {
        let margin = steps.clone().map(|step| step.line().to_string().len()).max().unwrap_or(1);
        let mut table = Self { margin, code: 0, is_a_trail };
        table.code = steps.map(|step| width(&table.code_of(step))).max().unwrap_or(0);
        table
    }

    fn code_of(&self, step: &Step) -> String {
        let indent = if self.is_a_trail { 0 } else { step.depth.min(DEEPEST) };
        clipped(&format!("{}{}", "  ".repeat(indent), step.site.code), CODE)
    }

    fn row(&self, step: &Step, page: &mut Page) {
        let (margin, room) = (self.margin, ROW - self.margin - self.code - 7);
        // A test is of little use without the values that it compared.
        let with_uses = self.is_a_trail
            || step.outcome.is_some()
            || step.site.kind == StepKind::Head
            || !step.is_finished;
        let join = |a: String, b: String| {
            if width(&a) + width(&b) < room { Ok(format!("{a} {b}")) } else { Err((a, b)) }
        };
        let mut lines = phrases(step, with_uses).into_iter().coalesce(join);
        let number = Tint::Faint.on(format!("{:>margin$} │", step.line()));
        page.line(format_args!(
            "{number} {}  {}",
            padded(&self.code_of(step), self.code),
            lines.next().unwrap_or_default()
        ));
        for line in lines {
            page.line(format_args!(
                "{:margin$} {} {}  {line}",
                "",
                Tint::Faint.on("│"),
                padded("", self.code)
            ));
        }
    }
}

/// The whole of `judge trace`. `ending` says why the run failed, if it did.
pub fn trace(trace: &Trace, run: &Run, ending: Option<Message>) -> String {
    let mut page = Page::default();
    let is_of_interest = |step: &&Step| match step.site.kind {
        // A declaration that gives no value does nothing, and a loop's rounds show what it goes through.
        StepKind::Statement if step.uses.is_empty() && !step.site.code.contains(['(', '=']) => {
            step.has_an_effect() || !step.changed().is_empty()
        }
        StepKind::Head if step.site.code.starts_with("for") => {
            step.has_an_effect() || !step.is_finished
        }
        _ => true,
    };
    let steps = trace.in_order().filter(is_of_interest).collect_vec();
    let (rows, table) = (folded(&steps), StepTable::new(steps.iter().copied(), false));
    page.heading(message!("Steps"));
    page.abridged(rows.iter(), rows.len(), ENDS, "row", |page, row| match *row {
        Folded::Step(step) => table.row(step, page),
        Folded::Rounds { count, line } => page
            .line(Tint::Faint.on(message!("… {count} more rounds of the loop on line {line} …"))),
    });
    if let Some(cut) = where_it_is_cut(trace) {
        page.say(cut);
    }
    page.heading(message!("Output"));
    listing::show(&mut page, &run.output, None);
    if let Some(cause) = ending {
        page.say(message!("The program did not end well: {cause}."));
    }
    finished(&page)
}

/// Why a trace ends before its run does, if it does.
pub fn where_it_is_cut(trace: &Trace) -> Option<Message> {
    let count = trace.order.len();
    match () {
        () if trace.ends_at_a_fault && trace.reaches_the_end() => Some(message!(
            "The trace ends here. This step uses a value that was never set, or an index outside its array, so what follows is chance."
        )),
        () if trace.reaches_the_end() && trace.has_ended => None,
        () => Some(message!(
            "The trace ends after {count} steps, but the program went on. A trace holds up to {most} steps: try a smaller input.",
            most = MOST_STEPS
        )),
    }
}

/// What a trail leads to.
pub fn introduction(trail: &Trail) -> Message {
    match trail.aim {
        Aim::WrongOutput => message!("These steps led to the first wrong character of the output."),
        Aim::RejectedOutput => {
            message!("These steps led to the line of the output at which it is seen to be wrong.")
        }
        Aim::MissingOutput => {
            message!("These steps decided that the missing output was not printed.")
        }
        Aim::Crash => message!("These steps led to the one at which the program stopped."),
        Aim::Fault => message!("These steps led to the fault."),
        Aim::EndlessLoop => message!("These steps kept the loop going."),
        Aim::DeepRecursion => message!("These steps kept the calls going deeper."),
    }
}

pub fn trail(trail: &Trail, page: &mut Page) {
    page.heading(message!("What your program did"));
    page.say(introduction(trail));
    let table = StepTable::new(trail.steps.iter(), true);
    trail.steps.iter().for_each(|step| table.row(step, page));
}
