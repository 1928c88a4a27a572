//! A draft and many edits of it, built so that trying one on a case is cheap.
//!
//! C and C++ are one program, run once for each try. Python and Java take long to start, so a
//! harness makes many tries in one process. What a mutant set shows is only a hint: the exam decides.

use std::collections::{HashMap, HashSet};
use std::ffi::OsString;
use std::fmt::Write;
use std::time::Duration;

use anyhow::Result;

use super::cases::{Example, Printed};
use super::rule::Mutant;
use super::schema::MutantSchema;
use crate::diagnose::hazard::Hazard;
use crate::files::Source;
use crate::model::{FileIo, Language};
use crate::process::{Ending, Instrumentation, Limits, Program, lanes};
use crate::sanitizer::{self, Fill};
use crate::syntax::{Node, Role, Syntax, spliced};
use crate::toolchain::{Built, Plan, build};

/// The number of the draft as it is, on every mutant set.
pub const UNEDITED: usize = 0;
/// javac reports errors of type, of flow and of size in turn, so a build may take this many tries.
const BUILDS: usize = 4;
/// A harness gets no more jobs than this, so that the deadline is looked at now and then.
const BATCH: usize = 80;
/// A program that hangs has never shown how long it needs. The few edits of its endless loop get so
/// many times a case's time, which is enough to clear or scan a large array. So does any
/// try under the sanitizers.
const PATIENCE: u32 = 5;

/// What every mutant set of one search has in common.
#[derive(Clone, Copy)]
pub struct MutantBuilder<'a> {
    pub source: &'a Source,
    pub built: &'a Built,
    pub limits: Limits,
    /// The reading of the program's meter at which the work is spent.
    pub deadline: Duration,
    /// The line of a loop that does not end.
    pub endless_loop: Option<usize>,
    /// How to build, if the fault to be cured does not show in a plain build.
    pub check: Option<Instrumentation>,
}

pub struct MutantSet<'a> {
    builder: MutantBuilder<'a>,
    program: Program,
    /// For Python, the text of each edit. Otherwise the edits that compiled, with no text.
    edits: HashMap<usize, String>,
    /// The switched edits that are on the endless loop's line.
    of_the_loop: HashSet<usize>,
}

impl<'a> MutantBuilder<'a> {
    /// One with no end to its work, and no diagnosis to go by.
    pub fn new(source: &'a Source, built: &'a Built, limits: Limits) -> Self {
        Self { source, built, limits, deadline: Duration::MAX, endless_loop: None, check: None }
    }

    pub fn work_left(&self) -> Duration {
        self.deadline.saturating_sub(self.built.program.supervision.meter.read())
    }

    pub fn is_late(&self) -> bool {
        self.work_left().is_zero()
    }

    /// With no sandbox, drops the edits that would make `text` a hazard, as another file name could.
    pub fn keep_the_harmless(&self, text: &str, edits: &mut Vec<Mutant>) {
        if !self.built.plan.supervision.is_isolated() && Hazard::is_near(text, self.source.language)
        {
            edits.retain(|Mutant { edit, .. }| {
                let text = spliced(text, 0..text.len(), &edit.splices);
                Hazard::in_one(&Source { text, ..self.source.clone() }, self.source).is_none()
            });
        }
    }

    /// The C or C++ program as the exam built it.
    pub fn as_built(self) -> MutantSet<'a> {
        self.with(self.built.program.clone(), HashMap::new())
    }

    fn with(self, program: Program, edits: HashMap<usize, String>) -> MutantSet<'a> {
        MutantSet { builder: self, program, edits, of_the_loop: HashSet::new() }
    }

    /// A mutant set of `text` with no edits, or `None` if it does not compile.
    pub fn alone(self, text: &str) -> Result<Option<MutantSet<'a>>> {
        Syntax::parse(text, self.source.language).map_or(Ok(None), |it| self.mutant_set(&it, &[]))
    }

    /// A mutant set with those of `edits` that compile, or `None` if the draft itself does not.
    pub fn mutant_set(
        self,
        syntax: &Syntax,
        edits: &[(usize, &Mutant)],
    ) -> Result<Option<MutantSet<'a>>> {
        if self.source.language == Language::Python {
            return self.python(syntax, edits).map(Some);
        }
        let is_java = self.source.language == Language::Java;
        let (mut edits, mut plan) =
            (edits.to_vec(), Plan { flags: vec!["-w".into()], ..self.built.plan.clone() });
        if !edits.is_empty() {
            plan.preludes.push(include_str!("switch.h"));
            plan.flags.extend(["-O0", "-Wno-narrowing"].map(OsString::from));
        }
        for _ in (0..BUILDS).take_while(|_| !self.is_late()) {
            let switch = if is_java { "JudgeHarness.Switch.edit" } else { "judge_edit" };
            let schema = MutantSchema::new(syntax, &edits, switch);
            let text = if is_java { with_harness(&schema.text) } else { schema.text.clone() };
            let source = self.source.with_text(text);
            let built = match self.check {
                Some(check) => check.build(Fill::Rubbish, &source, &plan)?,
                None => build(&source, &plan)?,
            };
            let complaint = match built {
                Ok(built) => {
                    let is_on_it =
                        |it: &Mutant| Some(it.edit.line(&syntax.text)) == self.endless_loop;
                    let of_the_loop =
                        edits.iter().filter(|it| is_on_it(it.1)).map(|it| it.0).collect();
                    let edits = edits.iter().map(|&(number, _)| (number, String::new())).collect();
                    let program = if is_java { self.java(built.program) } else { built.program };
                    return Ok(Some(MutantSet { of_the_loop, ..self.with(program, edits) }));
                }
                Err(complaint) => complaint,
            };
            let blamed: Vec<usize> =
                self.lines_in(&complaint).flat_map(|line| schema.edit_on(line)).collect();
            let count = edits.len();
            edits.retain(|(number, _)| !blamed.contains(number));
            // An error on another line comes of an assignment or a jump that has gone.
            if edits.len() == count {
                edits.retain(|(_, edit)| !edit.rule.changes_flow);
            }
            if edits.len() == count || edits.is_empty() {
                break;
            }
        }
        Ok(None)
    }

    /// The lines of our source that a complaint names. An error in a template names ours later on.
    fn lines_in(&self, complaint: &str) -> impl Iterator<Item = usize> {
        let name = match self.source.language {
            Language::Java => ".java:".to_owned(),
            _ => format!("{}:", self.source.path.display()),
        };
        let number =
            move |line: &str| line.split_once(&name)?.1.split([':', ',']).next()?.parse().ok();
        complaint.lines().filter(|line| !line.contains(": note: ")).flat_map(number)
    }

    fn python(self, syntax: &Syntax, edits: &[(usize, &Mutant)]) -> Result<MutantSet<'a>> {
        let text = |splices| spliced(&syntax.text, 0..syntax.text.len(), splices);
        let edits = edits.iter().map(|(number, edit)| (*number, text(&edit.edit.splices)));
        let FileIo { input, output } = &self.built.program.file_io;
        let (input, output) =
            (input.as_deref().unwrap_or("job.in"), output.as_deref().unwrap_or("job.out"));
        let words = ["-B", "-c", include_str!("harness.py"), input, output].map(OsString::from);
        let command = [&self.built.program.command[..1], &words].concat();
        let program = Program { command, file_io: FileIo::default(), ..self.built.program.clone() };
        Ok(self.with(program, edits.chain([(UNEDITED, text(&[]))]).collect()))
    }

    /// The harness, in place of the main class.
    fn java(&self, mut program: Program) -> Program {
        let original = &self.built.program;
        let main = original.command.last().cloned().unwrap_or_default();
        let package = main
            .to_string_lossy()
            .rsplit_once('.')
            .map_or(String::new(), |(it, _)| format!("{it}."));
        program.command.pop();
        program.command.extend([format!("{package}JudgeHarness").into(), main]);
        let files = [&original.file_io.input, &original.file_io.output];
        program.command.extend(files.map(|name| name.clone().unwrap_or_default().into()));
        Program { file_io: FileIo::default(), ..program }
    }
}

fn with_harness(text: &str) -> String {
    let stoppable = Syntax::parse(text, Language::Java).map(|it| with_stoppable_loops(it.root()));
    stoppable.unwrap_or_default().replace("System.exit(", "JudgeHarness.Switch.exit(")
        + include_str!("Harness.java")
}

/// Java cannot end a thread, so each round of a loop asks whether its time is up.
fn with_stoppable_loops(node: Node<'_>) -> String {
    let text = node.rebuilt(with_stoppable_loops);
    match node.parent() {
        Some(outer) if outer.is(Role::Loop) && node.part() == "body" => {
            format!("{{JudgeHarness.Switch.round();{text}}}")
        }
        Some(_) => text,
        None => format!("{}{text}", "\n".repeat(node.line() - 1)),
    }
}

impl MutantSet<'_> {
    pub fn has(&self, edit: usize) -> bool {
        self.edits.contains_key(&edit)
    }

    /// What each edit prints on its case. Past the deadline, nothing is run.
    pub fn run(&self, tries: &[(usize, &Example)], lanes: usize) -> Result<Vec<Option<Printed>>> {
        if self.builder.source.language.is_c_family() {
            return lanes::all(lanes, tries.iter(), |&(edit, case)| self.run_alone(edit, case));
        }
        // Starting a harness costs as much as a dozen tries.
        let batch = tries.len().div_ceil(lanes).clamp(12, BATCH);
        let batches = lanes::all(lanes, tries.chunks(batch), |tries| self.run_in_harness(tries))?;
        Ok(batches.into_iter().flatten().collect())
    }

    fn time(&self, edit: usize, case: &Example) -> Duration {
        let is_slow = self.of_the_loop.contains(&edit) || self.builder.check.is_some();
        let patience = if is_slow { PATIENCE } else { 1 };
        (case.time * patience).min(self.builder.limits.cpu)
    }

    fn run_alone(&self, edit: usize, case: &Example) -> Result<Option<Printed>> {
        if self.builder.is_late() {
            return Ok(None);
        }
        let mut program = self.program.clone();
        program.environment.push(("JUDGE_EDIT", edit.to_string().into()));
        let limits = self.builder.check.map_or(self.builder.limits, |_| sanitizer::LIMITS);
        let run = program
            .run(&case.input, Limits { cpu: self.time(edit, case), output: case.room, ..limits })?;
        let Ending::Exited(code) = run.ending else { return Ok(None) };
        Ok(Some(Printed { output: run.output, has_exit_code_0: code == 0 }))
    }

    fn run_in_harness(&self, tries: &[(usize, &Example)]) -> Result<Vec<Option<Printed>>> {
        let mut results = Vec::new();
        while results.len() < tries.len() && !self.builder.is_late() {
            let (rest, mut jobs) = (&tries[results.len()..], String::new());
            for (edit, case) in rest {
                let source = hex::encode(self.edits.get(edit).map_or("", String::as_str));
                let (time, input) = (self.time(*edit, case).as_millis(), hex::encode(&case.input));
                writeln!(jobs, "{edit} {time} {} {input} {source}", case.room)?;
            }
            let needed = rest.iter().map(|&(edit, case)| self.time(edit, case)).sum::<Duration>();
            let cpu = needed.min(self.builder.work_left()) + Duration::from_secs(1);
            let limits = Limits { cpu, output: 256 << 20, ..self.builder.limits };
            let output = self.program.run_whole(jobs.as_bytes(), limits)?.output;
            let lines = output.split_inclusive('\n').filter(|line| line.ends_with('\n'));
            results.extend(lines.flat_map(|line| line.strip_prefix("@ ")).map(read_result));
            // If the harness has died, it was of the next job.
            results.push(None);
        }
        results.resize_with(tries.len(), || None);
        Ok(results)
    }
}

fn read_result(line: &str) -> Option<Printed> {
    let (code, output) = line.split_once(' ').filter(|(code, _)| *code != "-1")?;
    let output = String::from_utf8_lossy(&hex::decode(output.trim_end()).ok()?).into_owned();
    Some(Printed { output, has_exit_code_0: code == "0" })
}
