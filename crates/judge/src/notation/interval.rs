//! A range that is written as statements write it, such as `[1,100]`, and so looks like letters.

use nom::Parser;
use nom::combinator::all_consuming;

use super::expression::{Expression, INDEX, Values, sum};

/// The two limits in `inside`, the text between the brackets, if it can only be a range.
/// `earlier` is the description up to there, which says what names there are.
pub fn limits<'a>(inside: &'a str, earlier: &str) -> Option<[(&'a str, Expression); 2]> {
    let (separator, at) = ["..", ",", "-"].into_iter().find_map(|separator| {
        let mut places = inside.match_indices(separator).map(|(at, _)| at);
        Some((separator, places.find(|&at| !inside[..at].trim().is_empty())?))
    })?;
    let limit = |text: &'a str| Some((text, all_consuming(sum).parse(text).ok()?.1));
    let (low, least) = limit(inside[..at].trim())?;
    let (high, most) = limit(inside[at + separator.len()..].trim())?;
    let is_known = |name: &str| {
        let heads =
            earlier.rmatch_indices(':').flat_map(|(at, _)| earlier[..at].strip_suffix(name));
        let mut before = heads.map(|text| text.chars().next_back().unwrap_or(' '));
        name == INDEX || before.any(|it| !it.is_alphanumeric() && it != '_')
    };
    let [first, last] = [&least, &most].map(|end| end.value(&Values::default()));
    // A dash also makes a run of letters, as in `[a-z]`, `[001-9]`, `[-0-9]` and `[1-5,7-9]`.
    pattern!(RUN = r"^[\d-]*\d-\d[\d-]*$");
    let is_signed = low.strip_prefix('-').is_some_and(|size| size == high || size.len() > 1);
    let lists_letters = RUN.is_match(low)
        || RUN.is_match(high)
        || separator == "-" && (first.is_none() || last.is_some() && high.len() == 1 && !is_signed);
    let is_a_range = !lists_letters
        && least.names().chain(most.names()).all(|name| is_known(name))
        && first.zip(last).is_none_or(|(first, last)| first <= last);
    is_a_range.then_some([(low, least), (high, most)])
}
