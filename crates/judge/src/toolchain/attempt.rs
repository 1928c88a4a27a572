//! One try at building a source, with its language's tools.

use std::path::Path;

use super::job::{BuildJob, Driver, Product};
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

pub fn driver(language: Language) -> Driver {
    match language {
        Language::C => c_family::C,
        Language::Cpp => c_family::CPP,
        Language::Rust => rust::DRIVER,
        Language::Python => python::DRIVER,
        Language::Java => java::DRIVER,
    }
}

/// Builds a copy of `source` in a folder of its own.
pub fn attempt(source: &Source, plan: &Plan) -> Compiled<Built> {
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
