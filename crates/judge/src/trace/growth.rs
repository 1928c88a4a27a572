//! How the work of a program's busiest line grows with its input.
//!
//! The probes count each site on inputs of growing size. The sizes are the program's own variables
//! that take their values from the input. The product of their powers that fits the counts best
//! then gives the count on the input that was too slow.

use std::collections::HashSet;

use anyhow::Result;
use itertools::Itertools;

use super::fit::{Fit, SizeColumn, fit, rounded};
use super::log::Window;
use super::site::StepKind;
use super::step::{Trace, listed, short};
use super::tracer::Tracer;
use crate::model::{Ceiling, Language, Message};
use crate::process::Ending;

/// The sizes to try. They start close together, for work that doubles with each.
const LADDER: [u64; 15] =
    [3, 5, 7, 10, 15, 20, 50, 100, 200, 500, 1000, 5000, 20_000, 100_000, 1_000_000];
/// Once a count has grown by this much, what grows more slowly no longer hides its shape.
const ENOUGH: u64 = 50_000;
/// So many of the input's sizes are made smaller alone, and may appear in a formula.
const MOST_SIZES: usize = 4;
const FIRST_STEPS: u64 = 1000;

pub struct Growth {
    pub line: usize,
    /// The operation of the library that hides the loop, if it is one.
    pub scan: Option<String>,
    /// Such as `n×m`. Absent for exponential growth.
    pub formula: Option<String>,
    /// The sizes that it depends on.
    pub names: Vec<String>,
    /// The smallest first.
    pub samples: Vec<GrowthSample>,
    /// On the input that was too slow. The count is worked out, and not measured.
    pub limit: GrowthSample,
    /// That of the first sample.
    pub small_input: String,
}

#[derive(Clone)]
pub struct GrowthSample {
    pub sizes: Vec<u64>,
    pub count: f64,
}

/// One run, counted.
struct Measure {
    input: String,
    sizes: Vec<(String, u64)>,
    trace: Trace,
    /// Whether all its sizes were held to the same ceiling.
    is_even: bool,
}

/// Makes an input like the slow one, but within a ceiling.
pub type Smaller<'a> = &'a dyn Fn(Ceiling) -> Result<Option<String>>;

/// The growth that explains why the program is too slow on `slow`, if any does. It is measured on
/// `smaller` inputs or, if there are none, on those that the program has `passed`.
pub fn growth(
    tracer: &Tracer,
    slow: &str,
    smaller: Smaller<'_>,
    passed: &[&str],
) -> Result<Option<Growth>> {
    let window = Window { steps: 0, ..tracer.window() };
    let measure = |input: String, is_even| -> Result<Option<Measure>> {
        let run = tracer.run(Window { stop: window.stop / 2, ..window }, input.as_bytes())?.ok();
        let trace =
            run.filter(|(trace, run)| !trace.was_stopped && run.ending == Ending::Exited(0));
        Ok(trace.map(|(trace, _)| Measure { sizes: sizes(&trace, &input), input, trace, is_even }))
    };
    // No machine takes a second over fewer steps than this.
    let a_second = if tracer.language() == Language::Python { 3e5 } else { 2e7 };
    let mut limit = None;
    // In a range from `a` to `b`, there is no work while both are at the ceiling.
    for lowered in [None, Some(0)] {
        let mut measures = climb(smaller, lowered, &measure)?;
        if measures.is_empty() && lowered.is_none() {
            for input in passed.iter().sorted_by_key(|it| it.len()).tail(2 * MOST_SIZES) {
                measures.extend(measure(input.to_string(), true)?);
            }
        }
        if measures.len() < 3 {
            break;
        }
        if limit.is_none() {
            // Only its sizes are wanted, and they come with the reading.
            let reading = 100_000 + 20 * slow.split_ascii_whitespace().count() as u64;
            let wanted = measures.iter().map(|it| it.sizes.len()).min();
            // Most programs read them first of all.
            for stop in [FIRST_STEPS, reading.min(window.stop)] {
                let run = tracer.run(Window { stop, ..window }, slow.as_bytes())?;
                limit = run.ok().map(|it| sizes(&it.0, slow));
                if limit.as_ref().map(Vec::len) >= wanted {
                    break;
                }
            }
        }
        // The size that was lowered goes with the others, and says nothing of its own.
        let names = limit.as_deref().and_then(|it| it.get(usize::from(lowered.is_some())..));
        let found = explain(&measures, names.unwrap_or_default());
        if let Some(found) =
            found.filter(|it| it.limit.count >= a_second * tracer.limits().cpu.as_secs_f64())
        {
            return Ok(Some(found));
        }
    }
    Ok(None)
}

/// Runs on inputs of growing size, and then with each size of the largest made smaller alone.
fn climb(
    smaller: Smaller<'_>,
    lowered: Option<usize>,
    measure: &dyn Fn(String, bool) -> Result<Option<Measure>>,
) -> Result<Vec<Measure>> {
    let (mut measures, mut top) = (Vec::<Measure>::new(), None);
    for most in LADDER {
        let Some(input) = smaller(Ceiling { most, lowered })? else { continue };
        if measures.last().is_some_and(|last| last.input == input) {
            continue;
        }
        let Some(next) = measure(input, true)? else { break };
        let first = measures.iter().take(1).flat_map(|it| &it.trace.counts.by_site);
        let is_enough =
            first.zip(&next.trace.counts.by_site).any(|(first, last)| *last >= first + ENOUGH);
        measures.push(next);
        top = Some(most);
        if is_enough && measures.len() >= 3 {
            break;
        }
    }
    for (most, place) in
        top.filter(|_| lowered.is_none()).into_iter().cartesian_product(0..MOST_SIZES)
    {
        let input = smaller(Ceiling { most, lowered: Some(place) })?
            .filter(|it| measures.iter().all(|other| other.input != *it));
        measures.extend(input.map(|input| measure(input, false)).transpose()?.flatten());
    }
    Ok(measures)
}

/// The variables whose first value is a number of the input, or a word or a line of it.
fn sizes(trace: &Trace, input: &str) -> Vec<(String, u64)> {
    let words = || input.split_ascii_whitespace();
    let numbers: HashSet<&str> = words().collect();
    let lengths: HashSet<usize> = words().chain(input.lines()).map(str::len).collect();
    let places = trace.outside.iter().flat_map(|step| &step.changes).map(|it| &it.held);
    let sizes = places.filter(|it| !it.name.contains('[')).flat_map(|it| {
        let value = it.value.as_deref()?;
        match it.length.filter(|length| value.starts_with(['"', '\'']) && lengths.contains(length))
        {
            Some(length) => Some((format!("len({})", it.name), length as u64)),
            None => {
                Some((it.name.clone(), value.parse().ok().filter(|_| numbers.contains(value))?))
            }
        }
    });
    let sizes = sizes.filter(|it| it.1 > 0).unique_by(|it| it.0.clone()).collect_vec();
    let least =
        sizes.iter().next_tuple().map(|(a, b)| (format!("min({}, {})", a.0, b.0), a.1.min(b.1)));
    sizes.into_iter().chain(least).chain([(WORDS.to_owned(), words().count() as u64)]).collect()
}

/// Stands for the number of values in the input, where no variable holds that.
const WORDS: &str = "len(input)";

fn explain(measures: &[Measure], limit: &[(String, u64)]) -> Option<Growth> {
    // The shape shows best in the largest runs.
    let evens = measures.iter().filter(|it| it.is_even).count();
    let (smallest, measures) =
        (measures, &measures[evens.saturating_sub(3).min(measures.len() - 3)..]);
    let size =
        |it: &Measure, name: &str| it.sizes.iter().find(|size| size.0 == name).map(|size| size.1);
    let columns = limit.iter().flat_map(|(name, most)| {
        let values: Vec<u64> = measures.iter().map(|it| size(it, name)).collect::<Option<_>>()?;
        (!values.iter().all_equal()).then_some((name.as_str(), values, *most))
    });
    let mut columns = columns.unique_by(|it| it.1.clone()).collect_vec();
    let words = columns.pop_if(|it| it.0 == WORDS);
    columns.truncate(MOST_SIZES);
    // A run in which only the values were smaller says nothing of the sizes.
    let rows = (0..measures.len()).unique_by(|&row| {
        columns.iter().chain(&words).map(|it| it.1[row]).take(columns.len().max(1)).collect_vec()
    });
    let rows = rows.collect_vec();
    let sites = &measures.first()?.trace.sites;
    let fits = (0..sites.len()).flat_map(|site| {
        let count =
            |row: usize| measures[row].trace.counts.by_site.get(site).copied().unwrap_or(0) as f64;
        let counts = rows.iter().map(|&row| (row, count(row))).collect_vec();
        let fitted = |columns: &[SizeColumn<'_>]| fit(columns, &counts);
        Some((site, fitted(&columns).or_else(|| fitted(words.as_slice()))?))
    });
    // Of those that grow alike, the one that does most in the runs that were measured.
    let fits = fits.collect_vec();
    let most = fits.iter().map(|it| it.1.count).fold(0.0, f64::max);
    let measured =
        |site: usize| measures.iter().flat_map(|it| it.trace.counts.by_site.get(site)).sum::<u64>();
    let (site, Fit { names, formula, count }) =
        fits.into_iter().filter(|it| it.1.count * 10.0 >= most).max_by_key(|it| measured(it.0))?;
    let sample = |it: &Measure| {
        let sizes = names.iter().map(|name| size(it, name)).collect::<Option<_>>()?;
        Some(GrowthSample { sizes, count: *it.trace.counts.by_site.get(site)? as f64 })
    };
    let samples = smallest.iter().filter(|it| it.is_even).flat_map(|it| Some((it, sample(it)?)));
    let samples = samples.unique_by(|it| it.1.sizes.clone()).collect_vec();
    let sizes = names.iter().flat_map(|name| limit.iter().find(|it| it.0 == *name)).map(|it| it.1);
    Some(Growth {
        line: sites[site].line,
        scan: (sites[site].kind == StepKind::Scan).then(|| short(&sites[site].code)),
        formula,
        limit: GrowthSample { sizes: sizes.collect(), count },
        names,
        small_input: samples.first()?.0.input.clone(),
        samples: samples.into_iter().map(|it| it.1).collect(),
    })
}

/// A count as people write it: `10,000`, or `5×10⁹` once that is shorter.
pub fn grouped(count: f64) -> String {
    if count < 1e8 {
        let digits = (count.round() as u64).to_string();
        let groups = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy);
        return groups.into_iter().join(",");
    }
    let text = format!("{:.0e}", count.min(1e99));
    let (digit, exponent) = text.split_once('e').unwrap_or_default();
    let raised =
        exponent.chars().flat_map(|it| "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().nth(it.to_digit(10)? as usize));
    format!(
        "{}10{}",
        if digit == "1" { String::new() } else { format!("{digit}×") },
        String::from_iter(raised)
    )
}

impl Growth {
    /// As in `n = m = 100`.
    pub fn sizes_in_words(&self, sample: &GrowthSample) -> Message {
        let pairs = self.names.iter().zip(&sample.sizes).chunk_by(|it| it.1);
        let each = pairs.into_iter().map(|(size, names)| {
            Message::from(&*format!(
                "{} = {}",
                names.map(|it| short(it.0)).join(" = "),
                grouped(*size as f64)
            ))
        });
        listed(each).unwrap_or("".into())
    }

    pub fn in_words(&self) -> Message {
        let (number, limit) = (self.line, self.sizes_in_words(&self.limit));
        // A size of 100 makes the arithmetic easy to check.
        let sample = self.samples.iter().find(|it| it.sizes.iter().all(|size| *size == 100));
        let sample = sample.or(self.samples.last()).unwrap_or(&self.limit);
        let (count, sizes, total) = (
            grouped(sample.count),
            self.sizes_in_words(sample),
            grouped(rounded(self.limit.count.min(1e99))),
        );
        let growth = match (&self.formula, &self.scan) {
            (Some(formula), None) => message!(
                "Line {number} runs about {formula} times: {count} at {sizes}, so {total} at {limit}, which the limits allow."
            ),
            (Some(formula), Some(code)) => message!(
                "On line {number}, `{code}` hides a loop. In all it goes through about {formula} items: {count} at {sizes}, so {total} at {limit}, which the limits allow."
            ),
            (None, _) => message!(
                "The work of line {number} grows exponentially: it is already {count} steps at {sizes}, and the limits allow {limit}."
            ),
        };
        match self.names.iter().any(|name| name == WORDS) {
            true => growth.then(&message!("len(input) is the number of values in the input.")),
            false => growth,
        }
    }
}

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;

    use super::*;

    #[test]
    fn counts_are_written_as_people_write_them() {
        assert_eq!(
            [7.0, 1234.0, 1e7, 1e10, 4.9e9].map(grouped),
            ["7", "1,234", "10,000,000", "10¹⁰", "5×10⁹"]
        );
    }
}
