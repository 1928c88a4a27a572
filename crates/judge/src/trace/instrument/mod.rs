//! The instrumenter: from a source to one that logs what it does, in any of the four languages.
//!
//! It needs nothing but the program's own compiler. In C, C++ and Java, lines keep their numbers.

mod control;
mod declarations;
mod expressions;
mod functions;
mod names;
mod probes;
mod scans;
mod statements;

use itertools::Itertools;

use self::probes::Instrumenter;
use super::site::{MOST_SITES, Sites};
use crate::files::{Companion, Source};
use crate::model::Language;
use crate::syntax::{Role, Syntax, expanded, line_end};
use crate::toolchain::Plan;

/// What the probes are for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Tracing,
    /// Stopping a C or C++ program at its first fault, as a sanitizer does.
    Checking,
}

pub struct Instrumented {
    pub source: Source,
    pub plan: Plan,
    pub sites: Sites,
}

/// `source` with probes in all but the statements on the lines that are `spared`, and the plan
/// that builds it as `plan` builds the source. `None` if it has no grammar, or is too long.
pub fn instrument(
    source: &Source,
    plan: &Plan,
    purpose: Purpose,
    spared: &[usize],
) -> Option<Instrumented> {
    let language = source.language;
    let text = if language.is_c_family() { expanded(source) } else { source.text.clone() };
    let syntax = Syntax::parse(&text, language)?;
    let (root, mut instrumenter) = (syntax.root(), Instrumenter::new(&syntax, spared));
    let mut needs_the_import = language == Language::Python;
    let body = root.rebuilt(|node| {
        let must_come_first = node.kind() == "future_import_statement"
            || node.is(Role::Action) && node.first().is_some_and(|it| it.is(Role::Text));
        let text = instrumenter.statement(node);
        match !must_come_first && std::mem::take(&mut needs_the_import) {
            true => format!("import judge_probes{}{text}", line_end(&syntax.text)),
            false => text,
        }
    });
    let sites = Some(instrumenter.finish()).filter(|it| it.steps.len() <= MOST_SITES)?;
    let mut probed = format!("{}{body}{}", &text[..root.range().start], &text[root.range().end..]);
    let (mut plan, mut companions) = (plan.clone(), source.companions.to_vec());
    match language {
        Language::Python => {
            let probes = include_str!("../probes/judge_probes.py");
            let source = Source::new("judge_probes.py".as_ref(), language, probes.into());
            companions.push(Companion { source, is_a_unit: false });
        }
        Language::Java => probed += include_str!("../probes/JudgeProbes.java"),
        _ => {
            let has_streams = ["cin", "cout"].iter().any(|it| source.line_with(it).is_some());
            plan.preludes.extend(
                (language == Language::Cpp && has_streams && purpose == Purpose::Tracing)
                    .then_some(include_str!("../probes/streams.hpp")),
            );
            plan.preludes.push(include_str!("../probes/log.h"));
            if purpose == Purpose::Checking {
                plan.preludes.push(include_str!("../probes/checks.h"));
                probed += &line_table("judge_step_lines", sites.steps.iter().map(|it| it.line));
                probed += &line_table("judge_place_lines", sites.places.iter().map(|it| it.line));
            }
            plan.preludes.push(match language {
                Language::C => include_str!("../probes/values.h"),
                _ => include_str!("../probes/values.hpp"),
            });
            plan.flags.extend(["-O0", "-w"].map(Into::into));
        }
    }
    Some(Instrumented {
        source: Source { companions: companions.into(), ..source.with_text(probed) },
        plan,
        sites,
    })
}

fn line_table(name: &str, lines: impl Iterator<Item = usize>) -> String {
    format!("\nconst unsigned short {name}[] = {{{}}};\n", lines.chain([0]).join(","))
}
