//! How each checking build is made.

use std::ffi::OsString;
use std::time::Duration;

use crate::files::Source;
use crate::process::{Instrumentation, Limits, Program};
use crate::toolchain::{Built, Compiled, Plan, build};
use crate::trace::build_with_checks;

/// Whether probes stand in for the sanitizers.
pub const USES_PROBES: bool = cfg!(windows);

/// The checks take several times the memory and the stack. A run that is slower tells nothing.
pub const LIMITS: Limits = Limits {
    cpu: Duration::from_secs(2),
    memory: 1 << 30,
    stack: 512 << 20,
    output: 64 << 20,
    file: None,
};

/// What a check's unset variables hold.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Fill {
    Rubbish,
    Zeros,
}

impl Instrumentation {
    /// This build of what `plan` builds.
    pub fn build(self, fill: Fill, source: &Source, plan: &Plan) -> Compiled<Built> {
        if !USES_PROBES {
            return build(source, &self.plan(fill, plan));
        }
        let plan = Plan { tries_other_standards: false, stack: LIMITS.stack, ..plan.clone() };
        Ok(build_with_checks(source, &plan)?
            .map(|built| Built { program: self.with_probes(fill, built.program), ..built }))
    }

    /// A `program` that has probes, set up for this check. One build of it serves them all.
    pub(super) fn with_probes(self, fill: Fill, mut program: Program) -> Program {
        let byte = match (fill, self) {
            (Fill::Zeros, _) => 0,
            (Fill::Rubbish, Self::Sanitizers) => 0xfe,
            (Fill::Rubbish, Self::DirtyStack) => 0x7f,
        };
        program.environment.push(("JUDGE_FILL", byte.to_string().into()));
        program
    }

    pub(super) fn plan(self, fill: Fill, plan: &Plan) -> Plan {
        let mut plan = Plan { tries_other_standards: false, ..plan.clone() };
        let is_zero = fill == Fill::Zeros;
        plan.flags.extend(["-O0", "-g1", "-w"].map(OsString::from));
        if self == Self::DirtyStack {
            plan.preludes.push(include_str!("dirty_stack.h"));
            plan.optional_flags.push("-ftrivial-auto-var-init=uninitialized".into());
            plan.flags.push("-Wl,--wrap=main".into());
            plan.flags.push(format!("-DJUDGE_FILL={}", if is_zero { 0 } else { 0x7f }).into());
            return plan;
        }
        plan.flags
            .extend(["-fsanitize=address,undefined", "-fno-sanitize-recover=all"].map(Into::into));
        // So that an index past a vector's size shows, even where the vector has room for it.
        plan.flags.push("-D_GLIBCXX_SANITIZE_VECTOR".into());
        let start = if is_zero { "zero" } else { "pattern" };
        plan.optional_flags.push(format!("-ftrivial-auto-var-init={start}").into());
        plan.precompiled = plan.precompiled.map(|folder| folder.join("sanitized"));
        plan.environment.extend([
            ("ASAN_OPTIONS", options(fill, false).into()),
            ("UBSAN_OPTIONS", "color=never:symbolize=0".into()),
        ]);
        plan
    }
}

/// Contest programs never free their memory, and need not. An abort is to show its line too.
pub(super) fn options(fill: Fill, names_lines: bool) -> String {
    let heap_fill = if fill == Fill::Zeros { 0 } else { 0xbe };
    format!(
        "detect_leaks=0:handle_abort=1:color=never:max_malloc_fill_size=16777216:\
         malloc_fill_byte={heap_fill}:symbolize={}",
        u8::from(names_lines)
    )
}
