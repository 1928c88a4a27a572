//! lamp-toggle: operations that cancel, all but one lamp, and that doubles get right.

mod animation;
mod cases;
mod mistakes;

use common::Problem;
use lamp_toggle::{LampToggle, Operation};

use super::builtin::{Judged, Origin, files_beside};
use crate::model::{Difference, Judgement, Message, Probe, Verdict, compare, quoted};

impl Judged for LampToggle {
    files_beside!();

    const ORIGIN: Origin = Origin {
        source: "Luogu P1161",
        ids: &["P1161"],
        titles: ["Lamps", "开灯"],
        stems: &["lamp", "lamps"],
    };
    const PROBES: &[Probe] = cases::PROBES;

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
