//! From a source to a program, with tools that are known to work.

use anyhow::Result;

use super::attempt::{Built, attempt};
use super::c_family;
use super::job::lacks_a_unit;
use super::plan::{Compiled, Plan};
use super::proof::proven;
use crate::files::{Scratch, Source};
use crate::model::Language;

/// What gcc says, beside nothing at all, when it cannot load a precompiled header.
const OF_THE_HEADER: [&str; 5] =
    ["PCH", "precompiled", "internal error", "internal compiler error", "the compiler crashed"];

/// Builds a copy of `source` in a folder of its own. A tool that does not work is an error.
pub fn build(source: &Source, plan: &Plan) -> Compiled<Built> {
    let plan = &proven(source.language, plan)?;
    let complaint = match attempt(source, plan)? {
        Ok(built) => return Ok(Ok(built)),
        Err(complaint) => complaint,
    };
    let has = |all: &[&str]| all.iter().any(|words| complaint.contains(words));
    if plan.precompiled.is_some() && (has(&OF_THE_HEADER) || complaint.trim().is_empty()) {
        return build(source, &Plan { precompiled: None, ..plan.clone() });
    }
    if plan.optional_flags.iter().any(|flag| has(&[&flag.to_string_lossy()])) {
        return build(source, &Plan { optional_flags: Vec::new(), ..plan.clone() });
    }
    if lacks_a_unit(source, plan, &complaint) {
        return build(source, &Plan { links_units: true, ..plan.clone() });
    }
    Ok(Err(complaint))
}

/// Whether `source` gains by [`precompile`].
pub fn includes_everything(source: &[u8]) -> bool {
    memchr::memmem::find(source, b"bits/stdc++.h").is_some()
}

/// Precompiles `bits/stdc++.h` into [`Plan::precompiled`], which lies in `folder`. Reading it is most
/// of the time that a small program takes to build.
pub fn precompile(folder: &Scratch, plan: &Plan) -> Result<()> {
    match plan.precompiled {
        Some(_) => c_family::precompile(folder, &proven(Language::Cpp, plan)?),
        None => Ok(()),
    }
}

/// Whether the compiler's own standard is older than judges', so that it knows no newer one either.
pub fn is_old(language: Language, plan: &Plan) -> Result<bool> {
    Ok(proven(language, plan)?.usual_standard.is_some())
}
