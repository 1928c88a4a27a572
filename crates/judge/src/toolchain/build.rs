//! From a source to a program.

use std::path::Path;

use anyhow::{Result, bail};
use common::text::clipped;

use super::job::{BuildJob, Driver, Product, lacks_a_unit};
use super::plan::{Compiled, Plan};
use super::{c_family, java, python, rust};
use crate::files::Source;
use crate::model::{Language, Message};
use crate::process::Program;

/// A program, and what its build showed.
pub struct Built {
    pub program: Program,
    /// The plan that worked, for building an edited source in the same way.
    pub plan: Plan,
    /// What the compiler said.
    pub messages: String,
    /// Why another judge may not build it.
    pub warning: Option<Message>,
}

fn driver(language: Language) -> Driver {
    match language {
        Language::C => c_family::C,
        Language::Cpp => c_family::CPP,
        Language::Rust => rust::DRIVER,
        Language::Python => python::DRIVER,
        Language::Java => java::DRIVER,
    }
}

/// Builds a copy of `source` in a folder of its own.
pub fn build(source: &Source, plan: &Plan) -> Compiled<Built> {
    let complaint = match attempt(source, plan)? {
        Ok(built) => return Ok(Ok(built)),
        Err(complaint) => complaint,
    };
    let has = |all: &[&str]| all.iter().any(|words| complaint.contains(words));
    if plan.optional_flags.iter().any(|flag| has(&[&flag.to_string_lossy()])) {
        return build(source, &Plan { optional_flags: Vec::new(), ..plan.clone() });
    }
    if lacks_a_unit(source, plan, &complaint) {
        return attempt(source, &Plan { links_units: true, ..plan.clone() });
    }
    if plan.supervision.is_sandboxed && has(&["ermission denied", "not permitted", "not found"]) {
        blame_the_toolchain(source.language, plan)?;
    }
    Ok(Err(complaint))
}

/// Fails if the sandbox keeps the compiler from building even the simplest program.
fn blame_the_toolchain(language: Language, plan: &Plan) -> Result<()> {
    let text = driver(language).simplest;
    match attempt(&Source::new("empty".as_ref(), language, text.into()), plan)? {
        Ok(_) => Ok(()),
        Err(complaint) => bail!(message!(
            "the compiler for {language} cannot work in the sandbox. Use another, or pass --no-sandbox. It says: {complaint}",
            language = language.name(),
            complaint = clipped(complaint.lines().next().unwrap_or_default(), 200)
        )),
    }
}

fn attempt(source: &Source, plan: &Plan) -> Compiled<Built> {
    let driver = driver(source.language);
    let job = BuildJob::new(source, plan, &driver.finder)?;
    let product = (driver.build)(&job)?;

    let name = source.path.display().to_string();
    let tidy = |text: String| {
        let text = text.replace(&*job.copy.to_string_lossy(), &name);
        let inside = |folder: &Path| format!("{}{}", folder.display(), std::path::MAIN_SEPARATOR);
        text.replace(&inside(&job.home), "").replace(&inside(job.scratch.path()), "")
    };
    let Product { command, environment, messages, standard, warning } = match product {
        Ok(product) => product,
        Err(complaint) => return Ok(Err(tidy(complaint))),
    };
    let messages = tidy(messages);
    // In the sandbox, a linker may not change a file's mode.
    #[cfg(unix)]
    if plan.supervision.is_sandboxed && Path::new(&command[0]).starts_with(job.scratch.path()) {
        std::fs::set_permissions(&command[0], std::os::unix::fs::PermissionsExt::from_mode(0o700))?;
    }
    let program = Program {
        file_io: plan.file_io.clone(),
        encoding: source.for_the_compiler().1,
        environment: [job.tool.program_environment(), environment, plan.environment.clone()]
            .concat(),
        readable: (job.tool.access())
            .map(|access| [&access.for_programs[..], &[job.scratch.path().to_owned()]].concat()),
        supervision: plan.supervision.clone(),
        alias: Some((job.copy, name)),
        ..Program::new(command, Some(source.language), job.scratch)
    };
    let standard = standard.or(plan.standard.clone());
    let plan = Plan { standard, tries_other_standards: false, ..plan.clone() };
    Ok(Ok(Built { program, plan, messages, warning }))
}
