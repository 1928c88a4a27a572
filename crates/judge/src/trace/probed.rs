//! Building a source with probes in it.

use itertools::Itertools;

use super::instrument::{Purpose, instrument};
use super::site::Sites;
use crate::files::Source;
use crate::model::Language;
use crate::toolchain::{Built, Compiled, Plan, build};

/// javac reports errors of type first, and those of flow only once they are gone.
const BUILDS: usize = 3;
/// The compiler's own checks that `checks.h` can report.
const ARITHMETIC: [&str; 3] = ["signed-integer-overflow", "integer-divide-by-zero", "return"];

/// The complaint is empty if the source cannot be instrumented.
pub(super) fn build_with_probes(
    source: &Source,
    plan: &Plan,
    purpose: Purpose,
) -> Compiled<(Built, Sites)> {
    // The grammar knows no types, so a probe may not fit. Its statement then goes without.
    let (mut spared, mut complaint) = (Vec::new(), String::new());
    for _ in 0..BUILDS {
        let Some(probed) = instrument(source, plan, purpose, &spared) else { break };
        complaint = match build(&probed.source, &probed.plan)? {
            Ok(built) => return Ok(Ok((built, probed.sites))),
            Err(complaint) => complaint,
        };
        let named = lines_in(source, &complaint);
        if named.iter().all(|line| spared.contains(line)) {
            break;
        }
        spared.extend(named);
    }
    Ok(Err(complaint))
}

/// A C or C++ program that stops at an index outside its array and, if the compiler can check
/// that, at an overflow. `JUDGE_FILL` in its environment is the byte that unset variables hold.
pub fn build_with_checks(source: &Source, plan: &Plan) -> Compiled<Built> {
    let mut plan = plan.clone();
    // Each unit gets the functions that report.
    plan.flags.push("-Wl,--allow-multiple-definition".into());
    // With `-Wp`, gcc does not go on to link the library that it lacks.
    let optional_flags = ARITHMETIC.map(|check| format!("-Wp,-fsanitize={check}").into()).to_vec();
    let attempt = |plan: &Plan| build_with_probes(source, plan, Purpose::Checking);
    let built = match attempt(&Plan { optional_flags, ..plan.clone() })? {
        Err(complaint) if complaint.contains("-fsanitize") || complaint.contains("__ubsan") => {
            attempt(&plan)?
        }
        other => other,
    };
    Ok(built.map(|it| it.0))
}

/// The lines of the source that a compiler's `complaint` names.
fn lines_in(source: &Source, complaint: &str) -> Vec<usize> {
    let name = match source.language {
        Language::Java => ".java:".to_owned(),
        _ => format!("{}:", source.path.display()),
    };
    let number = |after: &str| after.split(':').next()?.parse().ok();
    complaint.split(&name).skip(1).flat_map(number).unique().collect()
}
