//! The product of powers of some sizes that best fits a few counts.

use itertools::Itertools;

const POWERS: [f64; 5] = [0.0, 1.0, 2.0, 3.0, 0.5];
/// The logarithm of the factor by which a count may miss a formula.
const LOOSEST_FIT: f64 = 0.5;
/// Work that grows faster than this power of a size is called exponential.
const STEEPEST_POWER: f64 = 4.5;
/// That is judged between sizes which are this far apart, and no such work is finished beyond the second.
const LEAST_RISE: f64 = 1.2;
const LARGEST_EXPONENT: f64 = 100.0;

/// A size: its name, its value in each run, and its value on the slow input.
pub type SizeColumn<'a> = (&'a str, Vec<u64>, u64);

pub struct Fit {
    pub names: Vec<String>,
    pub formula: Option<String>,
    /// On the slow input.
    pub count: f64,
}

/// The formula for the `counts` of one site, each with its run.
pub fn fit(columns: &[SizeColumn<'_>], counts: &[(usize, f64)]) -> Option<Fit> {
    if counts.len() < 3 || counts.iter().any(|it| it.1 == 0.0) {
        return None;
    }
    if let Some(fit) = columns.iter().find_map(|column| exponential(column, counts)) {
        return Some(fit);
    }
    let log = |column: &SizeColumn<'_>, row: usize| (column.1[row] as f64).ln();
    let choices = columns.iter().map(|_| POWERS).multi_cartesian_product();
    let scored = choices.filter(|powers| powers.iter().any(|it| *it > 0.0)).flat_map(|powers| {
        let term = |row| {
            columns.iter().zip(&powers).map(|(column, power)| power * log(column, row)).sum::<f64>()
        };
        let factors = counts.iter().map(|&(row, count)| count.ln() - term(row)).collect_vec();
        let (least, most) = factors.iter().copied().minmax().into_option()?;
        // Between fits that are as good, the plainer and the earlier sizes win.
        let price = powers
            .iter()
            .enumerate()
            .filter(|it| *it.1 > 0.0)
            .map(|(place, power)| 0.15 + 0.03 * place as f64 + power.fract() * 0.3);
        let factor = factors[counts.iter().position_max_by(|a, b| a.1.total_cmp(&b.1))?].exp();
        Some((most - least + price.sum::<f64>(), most - least, powers, factor))
    });
    let (_, spread, powers, factor) = scored.min_by(|a, b| a.0.total_cmp(&b.0))?;
    if spread > 2.0 * LOOSEST_FIT {
        return None;
    }
    let used = || columns.iter().zip(&powers).filter(|it| *it.1 > 0.0);
    let term = |(column, power): (&SizeColumn<'_>, &f64)| match *power as u8 {
        0 => format!("√{}", column.0),
        whole => format!("{}{}", column.0, ["", "²", "³"][usize::from(whole) - 1]),
    };
    let product = used().map(term).join("×");
    let formula = match factor {
        ..0.7 => format!("{product}/{}", rounded(1.0 / factor).max(2.0)),
        1.5.. => format!("{}×{product}", rounded(factor)),
        _ => product,
    };
    let count =
        factor * used().map(|(column, power)| (column.2 as f64).powf(*power)).product::<f64>();
    Some(Fit { names: used().map(|it| it.0.0.to_owned()).collect(), formula: Some(formula), count })
}

fn exponential(column: &SizeColumn<'_>, counts: &[(usize, f64)]) -> Option<Fit> {
    let points = counts.iter().map(|&(row, count)| (column.1[row] as f64, count.ln()));
    let points = points.sorted_by(|a, b| a.0.total_cmp(&b.0)).dedup_by(|a, b| a.0 == b.0);
    let points = points.collect_vec();
    let [.., (far, low), (near, high)] = points[..] else { return None };
    // Between two runs of nearly the same size, chance alone can make a steep rise.
    let is_steady = points.is_sorted_by_key(|it| it.1) && near >= LEAST_RISE * far;
    let count = (high + (high - low) / (near - far) * (column.2 as f64 - near)).exp();
    (is_steady && near <= LARGEST_EXPONENT && (high - low) / (near / far).ln() > STEEPEST_POWER)
        .then(|| Fit { names: vec![column.0.to_owned()], formula: None, count })
}

/// To one significant digit.
pub fn rounded(number: f64) -> f64 {
    let unit = 10_f64.powf(number.log10().floor()).max(1.0);
    (number / unit).round() * unit
}

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;

    use super::*;

    fn formula(count: fn(f64, f64) -> f64) -> Option<Option<String>> {
        let (n, m) = (vec![10, 20, 40, 10, 40], vec![10, 20, 40, 40, 10]);
        let counts = (0..5).map(|row| (row, count(n[row] as f64, m[row] as f64))).collect_vec();
        fit(&[("n", n, 1000), ("m", m, 1000)], &counts).map(|it| it.formula)
    }

    #[test]
    fn the_formula_has_the_sizes_that_the_count_depends_on() {
        let is = |text: &str| Some(Some(text.to_owned()));
        assert_eq!(formula(|n, m| n * m + m), is("n×m"));
        assert_eq!(formula(|_, m| m * (m - 1.0) / 2.0), is("m²/2"));
        assert_eq!(formula(|n, m| 8.0 * n * n * m), is("8×n²×m"));
        assert_eq!(formula(|n, _| 1.6_f64.powf(n)), Some(None));
        assert_eq!(formula(|n, m| if n == m { 1e6 / n } else { 3.0 }), None);
    }

    #[test]
    fn a_jump_between_like_sizes_is_not_exponential() {
        let counts = [(0, 100.0), (1, 900.0), (2, 90_000.0)];
        for sizes in [vec![20, 48, 50], vec![200, 500, 1000]] {
            assert!(exponential(&("b", sizes, 1_000_000), &counts).is_none());
        }
    }
}
