//! testlib's stock checkers, which packages name and seldom hold.

use crate::model::{Comparison, Spacing, Tolerance};

/// The comparison that the checker `name` makes, such as `wcmp`.
pub fn comparison(name: &str) -> Option<Comparison> {
    let words = Comparison::forgiving(Spacing::Ignored);
    let absolute =
        |absolute| Comparison::tolerating(Tolerance { absolute, ..Tolerance::default() });
    Some(match name {
        "wcmp" | "ncmp" | "icmp" | "hcmp" => words,
        "lcmp" => Comparison::forgiving(Spacing::WithinLines),
        "fcmp" => Comparison::forgiving(Spacing::LastLines),
        "yesno" | "nyesno" => Comparison { ignores_case: true, ..words },
        "rcmp4" => Comparison::within(1e-4),
        "rcmp6" | "dcmp" => Comparison::within(1e-6),
        "rcmp9" => Comparison::within(1e-9),
        "rcmp" | "acmp" => absolute(1.5e-6),
        "rncmp" => absolute(1.5e-5),
        _ => return None,
    })
}
