//! How likely it is that samples have a pattern by chance alone.

use itertools::Itertools;

/// A pattern that is less likely than this is taken for a promise.
pub const UNLIKELY: f64 = 0.01;

/// That each of these runs is in the one order, if all orders are as likely.
pub fn of_order<T: PartialEq>(runs: &[Vec<T>]) -> f64 {
    let of_a_run = |run: &Vec<T>| {
        let ties = run.iter().dedup_with_count().flat_map(|(count, _)| 1..=count);
        ties.zip(1..).map(|(tie, place)| tie as f64 / f64::from(place)).product::<f64>()
    };
    runs.iter().map(of_a_run).product()
}

/// That no value comes twice in runs of these `lengths`, if there are so many `values`.
pub fn of_no_repeat(lengths: impl Iterator<Item = usize>, values: f64) -> f64 {
    lengths
        .flat_map(|length| 0..length)
        .map(|taken| (1.0 - taken as f64 / values).max(0.0))
        .product()
}

/// Whether a run goes in equal steps, as `1 2 3 4 5` does. People write that for any list.
pub fn is_a_count(run: &[f64]) -> bool {
    run.iter().tuple_windows().map(|(a, b)| b - a).all_equal()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_chances_are_those_of_counting() {
        let is_near = |a: f64, b: f64| (a - b).abs() < 1e-12;
        assert!(is_near(of_order(&[vec![1, 2, 3, 4]]), 1.0 / 24.0));
        assert!(is_near(of_order(&[vec![1, 1, 2], vec![5, 7]]), 1.0 / 6.0));
        assert!(is_near(of_no_repeat([3].into_iter(), 3.0), 6.0 / 27.0));
    }
}
