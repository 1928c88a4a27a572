//! lamp-toggle: operations that cancel, all but one lamp, and that doubles get right.

mod cases;
mod mistakes;

use common::Problem;
use lamp_toggle::{LampToggle, Operation};

use super::builtin::{Judged, files_beside};
use crate::model::{Difference, Judgement, Message, Origin, Probe, Verdict, compare, quoted};

const MILLION: u64 = 1_000_000;
const MAX_OPERATIONS: u64 = 5000;
/// The most toggles in all, and the highest lamp.
const MAX_LAMP: u64 = 2 * MILLION;

/// A step in millionths, and a number of toggles.
type Pair = (u64, u64);

impl Judged for LampToggle {
    files_beside!();

    const ORIGIN: Origin = Origin {
        name: "Luogu P1161",
        ids: &["P1161"],
        title: "开灯",
        stems: &["lamp", "lamps"],
        limits: None,
    };
    const PROBES: &[Probe] = cases::PROBES;
    const NARROWER: &[(&str, Message)] = cases::NARROWER;

    /// The original judge takes the lamp that doubles give, so no case made here tells the two apart.
    fn check(operations: &Vec<Operation>, expected: &str, output: &str) -> Judgement {
        let exact = compare::exactly(expected, output, |it| Self::cause(operations, it));
        if exact.verdict != Verdict::WrongAnswer {
            return exact;
        }
        let lit = |solver: Self| solver.solve(operations).lit().map(|it| it as usize).collect();
        let in_doubles: Vec<usize> = lit(Self::with_doubles());
        if in_doubles == lit(Self::default()) || !mistakes::reports(&in_doubles, output) {
            return exact;
        }
        let warning = message!(
            "Doubles round a product such as 8.2 × 15 down to lamp 122, where it is exactly 123. \
             The original judge takes that answer, and so does this one. To be exact, read a as a \
             whole number of millionths."
        );
        Judgement { warning: Some(warning), ..Judgement::ACCEPTED }
    }

    fn cause(
        operations: &Vec<Operation>,
        &Difference { expected, found, .. }: &Difference<'_>,
    ) -> Message {
        let toggles = |lamp: u32| {
            operations.iter().flat_map(Operation::lamps).filter(|&other| other == lamp).count()
        };
        match (expected.parse::<u32>(), found.parse::<u32>()) {
            (Ok(lit), Ok(lamp)) if lit != lamp => {
                message!(
                    "lamp {lit} is left lit, but the output has lamp {lamp}, which is toggled {times}",
                    lit,
                    lamp,
                    times = plural!(toggles(lamp), "{count} time", "{count} times")
                )
            }
            _ => {
                message!(
                    "the answer is {expected}, but the output has {found}",
                    expected = quoted(expected),
                    found = quoted(found)
                )
            }
        }
    }
}

fn pair(operation: &Operation) -> Pair {
    ((operation.step().in_billionths() / 1000) as u64, operation.toggles().into())
}
