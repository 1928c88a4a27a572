//! Dates: in one word, or as neighbouring numbers.

use itertools::Itertools;

use super::clues::Findings;
use super::draft::{InputDraft, Kind, LimitOrigin};
use super::statement::{ONE, ProblemStatement};

pattern!(
    OF_DATES = r"(?i)日期|年月日|生日|[年月].{0,12}[日号]|\bdates?\b|birthday|month.{0,30}day|day.{0,30}month"
);
pattern!(pub IS_VALID = r"(?i)合法|有效|真实|正确|存在|\b(?:valid|real|correct|exists?)\b");

/// The notation for words that are made of these three `numbers`, with one of `signs` between them.
pub fn in_one_word(
    numbers: &[Vec<String>],
    signs: &str,
    statement: &ProblemStatement,
    findings: &mut Findings,
) -> Option<String> {
    pattern!(DAY_FIRST = r"(?i)d+[-/.]m+[-/.]y|日.?月.?年|day.{1,5}month.{1,6}year");
    let [first, second, third] = numbers else { return None };
    let is_a_year = |seen: &[String]| seen.iter().all(|it| it.len() == 4);
    let is_within = |seen: &[String], most: u32| {
        seen.iter().all(|it| it.parse().is_ok_and(|it| (1..=most).contains(&it)))
    };
    let order = match () {
        () if is_a_year(first) => "YMD",
        () if !is_a_year(third) => return None,
        () if statement.says(&DAY_FIRST) || !is_within(first, 12) => "DMY",
        () => "MDY",
    };
    let of = |letter| [first, second, third][order.find(letter).unwrap_or(0)];
    let is_padded = of('M').iter().chain(of('D')).all(|it| it.len() == 2);
    (signs.len() == 1 && is_within(of('M'), 12) && is_within(of('D'), 31)).then_some(())?;
    findings.kept.push(&IS_VALID);
    Some(notation(
        order,
        signs,
        is_padded,
        years(of('Y').iter().flat_map(|it| it.parse()), statement),
    ))
}

fn notation(order: &str, sign: &str, is_padded: bool, [least, most]: [i128; 2]) -> String {
    let part = |letter: char| {
        letter.to_string().repeat(if letter == 'Y' { 4 } else { 1 + usize::from(is_padded) })
    };
    format!("date(\"{}\", {least}..{most})", order.chars().map(part).join(sign))
}

/// Those that were `seen`, and as far as the nearest that the statement names on each side.
fn years(seen: impl Iterator<Item = i128>, statement: &ProblemStatement) -> [i128; 2] {
    let (least, most) = seen.minmax().into_option().unwrap_or_default();
    let numbers = statement.formats().flat_map(|it| it.split(|it: char| !it.is_ascii_digit()));
    let named = numbers
        .filter(|it| it.len() == 4)
        .flat_map(str::parse::<i128>)
        .filter(|&it| it > 1000)
        .collect_vec();
    let below = named.iter().copied().filter(|&it| it <= least).max();
    [below.unwrap_or(least), named.into_iter().filter(|&it| it >= most).min().unwrap_or(most)]
}

/// Whether the statement speaks of dates, and if so whether it promises real ones.
pub fn are_promised(statement: &ProblemStatement, findings: &mut Findings) -> Option<bool> {
    statement.says(&OF_DATES).then(|| {
        findings.kept.push(&IS_VALID);
        statement.formats().any(|it| IS_VALID.is_match(it))
    })
}

/// Makes a real date of the first of `values`, which follow one another on a line, and says how many
/// of them that takes.
pub fn join(
    draft: &mut InputDraft,
    values: &[usize],
    statement: &ProblemStatement,
) -> Option<usize> {
    let ranges = values
        .iter()
        .take(3)
        .map_while(|&it| draft.values[it].number().filter(|_| draft.values[it].extents.is_empty()));
    let ranges =
        ranges.map(|it| draft.ranges[it].clone()).take_while(|it| it.places == 0).collect_vec();
    let role = |at: usize| {
        let (range, name) = (&ranges[at], draft.values[values[at]].name.to_lowercase());
        match (range.seen[0] / ONE, range.seen[1] / ONE, range.ends[1] / ONE) {
            (10_000_101.., ..100_000_000, _) => 'W',
            (_, 32.., _) => 'Y',
            (_, _, 12) if range.origins[1] == LimitOrigin::Statement => 'M',
            (_, 13.., _) | (_, _, 28..=31) => 'D',
            _ if name.starts_with('d') => 'D',
            _ => 'M',
        }
    };
    let order = (0..ranges.len()).map(role).collect::<String>().replace("YMM", "YMD");
    if order.starts_with('W') {
        let seen = ranges[0].seen.map(|it| it / ONE / 10_000);
        draft.values[values[0]].kind =
            Kind::Pattern(notation("YMD", "", true, years(seen.into_iter(), statement)));
        return Some(1);
    }
    if ["YMD", "MDY", "DMY"].contains(&&*order) {
        let year = &ranges[order.find('Y')?];
        let near = years(year.seen.iter().map(|it| it / ONE), statement);
        let ends = [0, 1].map(|side| {
            if year.origins[1] == LimitOrigin::Statement {
                year.ends[side] / ONE
            } else {
                near[side]
            }
        });
        draft.values[values[0]].kind =
            Kind::Pattern(notation(&order, " ", ranges.iter().any(|it| it.width > 0), ends));
        values[1..3].iter().for_each(|&it| draft.values[it].kind = Kind::Absent);
        return Some(3);
    }
    let [month, day] =
        ['M', 'D'].map(|it| Some(draft.values[values[order.get(..2)?.find(it)?]].name.clone()));
    let (month, day) = month.zip(day)?;
    let short = [4, 6, 9, 11].map(|it| format!("{month} != {it}")).join(" and ");
    let test = format!(
        "({day} <= 28 or {month} != 2 and {day} <= 31 and ({day} <= 30 or {short})) and {month} <= 12"
    );
    draft.values[values[1]].conditions.push(test);
    Some(2)
}
