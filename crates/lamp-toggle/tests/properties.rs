//! The solver against a twin that works in billionths throughout, and toggles a set.

use std::collections::BTreeSet;

use common::Problem;
use lamp_toggle::LampToggle;
use pretty_assertions::assert_eq;
use proptest::collection::vec;
use proptest::prelude::*;

const BILLION: u64 = 1_000_000_000;

fn written(billionths: u64) -> String {
    format!("{}.{:09}", billionths / BILLION, billionths % BILLION)
}

fn exact(billionths: u64, factor: u64) -> u32 {
    (billionths * factor / BILLION) as u32
}

fn in_doubles(billionths: u64, factor: u64) -> u32 {
    (written(billionths).parse::<f64>().expect("a decimal") * factor as f64) as u32
}

/// Steps of zero to nine decimals, and those a billionth to either side of them.
fn step(below: u64) -> impl Strategy<Value = u64> {
    (2 * BILLION..below * BILLION, 0..10u32, 0..3u64)
        .prop_map(|(step, zeros, nudge)| step - step % 10u64.pow(zeros) + nudge - 1)
}

proptest! {
    #![proptest_config(common::testing::seeded(300))]

    #[test]
    fn agrees_with_toggling_a_set(operations in vec((step(30), 0..200u64), 0..6)) {
        let lines: String =
            operations.iter().map(|&(a, t)| format!("{} {t}\n", written(a))).collect();
        let input = format!("{}\n{lines}", operations.len());
        let problems = [LampToggle::default(), LampToggle::with_doubles()];
        for (problem, twin) in problems.iter().zip([exact, in_doubles]) {
            let mut lit = BTreeSet::new();
            for lamp in operations.iter().flat_map(|&(a, t)| (1..=t).map(move |k| twin(a, k))) {
                if !lit.remove(&lamp) {
                    lit.insert(lamp);
                }
            }
            let lamps = problem.solve(&problem.parse(&input).unwrap());
            assert_eq!(lamps.count() as usize, lit.len());
            assert_eq!(lamps.lit().collect::<BTreeSet<_>>(), lit);
        }
    }

    #[test]
    fn finds_every_product_that_doubles_get_wrong(a in prop_oneof![step(30), step(2_000_000)]) {
        let operations = LampToggle::default().parse(&format!("1 {} 1000", written(a))).unwrap();
        let found: Vec<u64> = operations[0].slips().map(|slip| slip.factor.into()).collect();
        let wrong: Vec<u64> = (1..=1000).filter(|&k| exact(a, k) != in_doubles(a, k)).collect();
        assert_eq!(found, wrong);
    }
}

common::contract_tests!(lamp_toggle::LampToggle);
