//! Numbers that are written in words, such as 一百五十 and "two".

use super::term::Term;

const DIGITS: &str = "零一二三四五六七八九";
const UNITS: &str = "十百千";
const ENGLISH: &str = "two three four five six seven eight nine ten";

/// The number with which `text` starts, and what follows it. A lone "one" is left out: "at least
/// one" promises that something is there, and limits no value.
pub fn numeral(text: &str) -> Option<(&str, Term)> {
    pattern!(CHINESE = r"^[一二两三四五六七八九十][零一二两三四五六七八九十百千]*");
    pattern!(WORD = r"^ ([a-z]+)(?: and |[,)]|$)");
    if let Some(word) = WORD.captures(text).and_then(|it| it.get(1)) {
        let (_, number) = ENGLISH.split(' ').zip(2..).find(|it| it.0 == word.as_str())?;
        return Some((&text[word.end()..], Term::whole(number)));
    }
    let found = CHINESE.find(text)?;
    let (mut total, mut digit, rest) = (0, 0, &text[found.end()..]);
    for character in found.as_str().replace('两', "二").chars() {
        match UNITS.chars().zip([10, 100, 1000]).find(|it| it.0 == character) {
            Some((_, unit)) => (total, digit) = (total + digit.max(1) * unit, 0),
            None => digit = DIGITS.chars().position(|it| it == character)? as i128,
        }
    }
    (total + digit > 1 || rest.starts_with(['万', '亿']))
        .then(|| (rest, Term::whole(total + digit)))
}
