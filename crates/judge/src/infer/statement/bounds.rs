//! The limits that a sentence gives, as inequalities or in words.

use std::collections::HashSet;
use std::ops::Range;

use itertools::Itertools;

use super::names;
use super::numerals::numeral;
use super::sections::Section;
use super::sentences::Sentence;
use super::term::{ONE, Operand, StatedName, Term, term};

/// One term is at most another.
#[derive(Clone, Debug)]
pub struct Bound {
    pub lower: Term,
    pub upper: Term,
    /// How many strict signs stand between them.
    pub gap: i128,
    /// Whether no other term stands between them.
    pub is_direct: bool,
    pub rank: Rank,
    /// The sentence that gives it, and the place in that.
    pub sentence: usize,
    pub range: Range<usize>,
}

/// How surely a limit is that of all inputs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rank {
    /// It stands in the story, where it may as well be a rule of the task.
    Story,
    Tier,
    Full,
}

impl Bound {
    pub fn names(&self) -> impl Iterator<Item = &StatedName> {
        self.lower.operands.iter().chain(&self.upper.operands).flat_map(Operand::name)
    }
}

/// Terms in ascending order, each with whether it is strictly above the one before.
type Chain = Vec<(Vec<Term>, bool)>;

/// `at` is the place of the sentence in the statement.
pub fn of(sentence: &Sentence, at: usize) -> Vec<Bound> {
    pattern!(CONDITION = r"(?i)如果|若|当|则|否则|\b(?:if|when|otherwise)\b");
    let Sentence { section, text, is_partial, promise } = sentence;
    let chains = inequalities(text);
    let worded = in_words(text)
        .into_iter()
        .filter(|(range, _)| chains.iter().all(|it| !it.0.contains(&range.start)));
    let mut bounds = Vec::new();
    for (range, chain) in worded.collect_vec().into_iter().chain(chains) {
        let is_an_aside = text[..range.start].rfind('(') > text[..range.start].rfind(')');
        let rank = match section {
            _ if *is_partial => Rank::Tier,
            Section::Input | Section::Limits => Rank::Full,
            _ if promise.is_some() => Rank::Full,
            Section::Task if is_an_aside && text[range.clone()].contains(['≤', '<']) => {
                Rank::Full
            }
            Section::Task if is_an_aside || !CONDITION.is_match(text) => Rank::Story,
            _ => continue,
        };
        for ((low, (lowers, _)), (high, (uppers, _))) in
            chain.iter().enumerate().tuple_combinations()
        {
            let gap = chain[low + 1..=high].iter().filter(|it| it.1).count() as i128;
            let pairs = lowers
                .iter()
                .cartesian_product(uppers)
                .filter(|(a, b)| !(a.is_constant() && b.is_constant()));
            bounds.extend(pairs.map(|(lower, upper)| Bound {
                lower: lower.clone(),
                upper: upper.clone(),
                gap,
                is_direct: high == low + 1,
                rank,
                sentence: at,
                range: range.clone(),
            }));
        }
    }
    bounds
}

/// Such as `1≤l≤r≤n` and `2≤n,m≤100`.
fn inequalities(text: &str) -> Vec<(Range<usize>, Chain)> {
    let (mut found, mut start) = (Vec::new(), 0);
    while let Some(next) = text[start..].chars().next() {
        let is_inside_a_word =
            text[..start].ends_with(|it: char| it.is_ascii_alphanumeric() || "_.^".contains(it));
        match chain(&text[..start], &text[start..]).filter(|_| !is_inside_a_word) {
            Some((rest, chain)) => {
                found.push((start..text.len() - rest.len(), chain));
                start = text.len() - rest.len();
            }
            None => start += next.len_utf8(),
        }
    }
    found
}

fn chain<'a>(before: &str, text: &'a str) -> Option<(&'a str, Chain)> {
    let sign = |text: &'a str| {
        let sign = text.trim_start().chars().next().filter(|it| "≤<≥>".contains(*it))?;
        Some((text.trim_start()[sign.len_utf8()..].trim_start(), sign))
    };
    // In "two numbers n, k, n≤9", the list of names is over before the inequality starts.
    let (mut rest, first) = group(before, text)?;
    let is_listed = first.split_last().is_some_and(|(last, others)| others.contains(last));
    let first = if is_listed { first[first.len() - 1..].to_vec() } else { first };
    let (mut chain, mut signs) = (vec![(first, false)], Vec::new());
    while let Some((after, found)) = sign(rest) {
        let Some((mut after_them, mut terms)) = group("", after) else { break };
        // In `k≤n, m≤9` and `1≤k≤n, m≤9`, the comma ends the inequality.

        if terms.len() > 1 && (chain.len() > 1 || !chain[0].0.iter().all(Term::is_constant)) {
            terms.truncate(1);
            after_them = term(after).map_or(after_them, |it| it.0);
        }
        chain.push((terms, "<>".contains(found)));
        signs.push("≤<".contains(found));
        rest = after_them;
    }
    if !signs.into_iter().all_equal_value().ok()? {
        let strict = chain.iter().rev().map(|it| it.1).collect_vec();
        chain =
            chain.into_iter().rev().map(|it| it.0).zip([false].into_iter().chain(strict)).collect();
    }
    Some((rest, chain))
}

/// A constant, or terms with commas between them. A noun counts as one, and `…` as none.
fn group<'a>(before: &str, text: &'a str) -> Option<(&'a str, Vec<Term>)> {
    pattern!(
        NOUN =
            r"^(?:(?:[A-Za-z] ?)?\p{Han}[\p{Han} ]{0,11}|(?:[A-Za-z]{2,} ){1,3}[A-Za-z]+)([≤<≥>])"
    );
    if let Some(rest) = text.strip_prefix('…') {
        return Some((rest, Vec::new()));
    }
    if let Some(noun) = NOUN.captures(text).filter(|_| !before.ends_with(' ') || !text.is_ascii()) {
        let end = noun.get(1)?.start();
        let last = text[..end].rsplit(' ').next().unwrap_or_default();
        if last.len() > 2 || !before.ends_with(|_| true) {
            return Some((
                &text[end..],
                subjects(&text[..end], "").into_iter().map(Term::of).collect(),
            ));
        }
    }
    let (mut rest, first) = term(text).ok()?;
    let mut terms = vec![first];
    // A comma between two formulas ends the first, unless an inequality is under way.
    let gap: &[char] = if before.is_empty() { &[' '] } else { &[] };
    while !terms[0].is_constant()
        && let Some(after) = rest
            .trim_start_matches(gap)
            .strip_prefix(',')
            .map(|it| it.trim_start_matches([' ', '…', ',']))
        && let Some((after, next)) = term(after).ok().filter(|it| !it.1.is_constant())
        && !after.starts_with(|it: char| it == ' ' || it.is_alphabetic())
    {
        terms.push(next);
        rest = after;
    }
    Some((rest, terms))
}

/// Limits such as 不超过 100, "between 1 and 9", `[0,5]`, "positive" and 在 int 范围内.
fn in_words(text: &str) -> Vec<(Range<usize>, Chain)> {
    pattern!(
        CUE = r"(?i)(?<most>不(?:会|得|能)?(?:超过|大于|多于|高于|长于)|小于或?等于|至多|最多|最长|最大(?:为|是)|at most|up to|"
        r"(?:not|n't|never) (?:exceed(?:ing|s)?|be (?:more|greater|larger|longer) than)|(?:no|not|no \w+ (?:is|are|will be|has|contains)) (?:more|greater|larger|longer) than|less than or equal to)"
        r"|(?<least>不(?:会|得|能)?(?:小于|少于|低于)|大于或?等于|至少|at least|(?:no|not) (?:less|smaller|fewer) than|greater than or equal to)"
        r"|(?<below>小于|少于|(?:less|smaller|fewer|shorter) than|below)|(?<above>大于|(?:greater|larger) than)"
    );
    pattern!(SPAN = r"(?i)^ ?(?:到|至|~|\.\.|and|to|和|与|,|-) ?");
    pattern!(SPAN_START = r"(?i)(?:between|from|range(?: of)?|从|在|介于|范围[为是在]?|[∈\[]) ?$");
    pattern!(SPAN_END = r"^ ?(?:之间|间|以内|范围|的|\]|,? ?inclusive)");
    pattern!(
        KIND = r"(?i)(?<natural>非负|自然数|non-?negative)|(?<positive>正整数|正数|正实数|\bpositive)"
        r"|(?<long>long long|64[ -]?(?:位|bit))|(?<int>\bint\b|int ?(?:范围|类型|型)|整型|32[ -]?(?:位|bit))"
        r"|(?:(?<digits>[一二两三四五六七八九1-9]) ?位(?:的)?(?:正|十进制)?整?数|(?<english>two|three|four|five|six|[2-9])-digit)"
        r"|(?:长度(?:恰好|均|都)?(?:为|是)|of length|length (?:is|of)(?: exactly)?) ?(?<length>\d+)(?:[^\d^*~ 到至-]|$| [^到至~t])"
    );
    let mut found = Vec::new();
    let mut add = |range: Range<usize>,
                   least: Option<(Term, bool)>,
                   most: Option<(Term, bool)>,
                   only: Option<Operand>| {
        let about =
            subjects(text[..range.start].trim_end_matches('∈'), &text[range.end..]).into_iter();
        let about = about.map(|it| match (it, &only) {
            (Operand::Value(name), Some(Operand::Size(_))) => Operand::Size(name),
            (it, _) => it,
        });
        let middle = (about.map(Term::of).collect(), least.as_ref().is_some_and(|it| it.1));
        let (least, most) =
            (least.map(|it| (vec![it.0], false)), most.map(|it| (vec![it.0], it.1)));
        found.push((range, least.into_iter().chain([middle]).chain(most).collect()));
    };
    for cue in CUE.captures_iter(text) {
        let Some((rest, limit)) = limit(&text[cue.get_match().end()..]) else { continue };
        let has = |name| cue.name(name).is_some();
        let (range, limit) = (
            cue.get_match().start()..text.len() - rest.len(),
            Some((limit, has("below") || has("above"))),
        );
        if has("most") || has("below") {
            add(range, None, limit, None)
        } else {
            add(range, limit, None, None)
        }
    }
    for (start, _) in text.char_indices().filter(|it| {
        !text[..it.0].ends_with(|it: char| it.is_ascii_alphanumeric() || "-^.*第".contains(it))
    }) {
        let Some((rest, least)) = term(&text[start..]).ok().filter(|it| it.1.is_constant()) else {
            continue;
        };
        if let Some(rest) = rest
            .trim_start()
            .strip_prefix("以内")
            .filter(|_| !text[..start].trim_end().ends_with(['到', '至', '~']))
        {
            add(start..text.len() - rest.len(), None, Some((least, false)), None);
            continue;
        }
        let Some(link) = SPAN.find(rest) else { continue };
        let Some((rest, most)) = limit(&rest[link.end()..]) else { continue };
        let opening = SPAN_START.find(&text[..start]);
        let is_a_span = match link.as_str().trim() {
            "," => opening.is_some() && rest.trim_start().starts_with([']', ')']),
            "~" | ".." | "到" | "至" | "to" => {
                !rest.trim_start().starts_with('行') && !text[..start].trim_end().ends_with('第')
            }
            _ => opening.is_some() || SPAN_END.is_match(rest),
        };
        if is_a_span {
            let range = opening.map_or(start, |it| it.start())..text.len() - rest.len();
            add(
                range,
                Some((least, false)),
                Some((most, link.as_str().contains(',') && rest.starts_with(')'))),
                None,
            );
        }
    }
    for kind in KIND.captures_iter(text) {
        let (range, end) = (kind.get_match().range(), |number| Some((Term::whole(number), false)));
        let digits = |word: &str| {
            let numerals = [
                "1一",
                "2二两two",
                "3三three",
                "4四four",
                "5五five",
                "6六six",
                "7七",
                "8八",
                "9九",
            ];
            numerals.iter().position(|it| it.contains(&word.to_lowercase())).unwrap_or(0) as u32
        };
        match kind.name("digits").or(kind.name("english")) {
            Some(_)
                if CUE
                    .find_iter(&text[..range.start])
                    .any(|it| text[it.end()..range.start].trim().is_empty()) => {}
            Some(count) => {
                let least = 10_i128.pow(digits(count.as_str()));
                add(range, end(least), end(10 * least - 1), None);
            }
            None if let Some(length) =
                kind.name("length").and_then(|it| it.as_str().parse().ok()) =>
            {
                add(range, end(length), end(length), Some(Operand::Size(StatedName::default())));
            }
            None if kind.name("natural").is_some() => add(range, end(0), None, None),
            None if kind.name("positive").is_some() => {
                add(range, Some((Term::whole(0), true)), None, None)
            }
            None => add(
                range,
                None,
                end(if kind.name("int").is_some() { i32::MAX.into() } else { i64::MAX.into() }),
                None,
            ),
        }
    }
    found
}

/// The number or the short formula with which `text` starts.
fn limit(text: &str) -> Option<(&str, Term)> {
    let (rest, limit) = numeral(text).or_else(|| term(text.trim_start()).ok())?;
    let is_short = limit.operands.iter().flat_map(Operand::name).all(|it| it.base.len() == 1);
    let is_a_place =
        ["位小数", "decimal", "digits after"].iter().any(|it| rest.trim_start().starts_with(it));
    let scale = [("万", 10_000), ("亿", 100_000_000)]
        .into_iter()
        .find(|it| rest.trim_start().starts_with(it.0));
    let limit = scale
        .zip(limit.value)
        .map_or(limit, |((_, scale), value)| Term::whole(value / ONE * scale));
    (is_short && !is_a_place).then_some((rest, limit))
}

/// What a limit in words is about, by the words `before` and `after` it.
fn subjects(before: &str, after: &str) -> Vec<Operand> {
    pattern!(LIST = r"(?:(?:[A-Za-z]\d?(?:_\w+)?)\b ?(?:,|和|与|及|and|, and)? ?)+");
    pattern!(ANSWER = r"(?i)答案|结果|输出|\b(?:answer|result|output)");
    pattern!(SUM = r"(?i)之和|总和|的和|总长|\b(?:sum|total length) of");
    pattern!(SIZE = r"(?i)长度|绝对值|位数|\b(?:length|absolute value|magnitude)");
    pattern!(
        OF_LETTERS = r"(?i)^ ?(?:个(?:\p{Han}{0,6})(?:字符|字母)(?:[^串]|$)|位|(?:[a-z-]+ ){0,3}(?:characters|letters|digits)\b|in absolute|by absolute)"
    );
    pattern!(
        OF_ITEMS = r"(?i)^ ?(?:[个行组条次天名人]|(?:[a-z-]+ )?(?:lines|cases|words|numbers|integers|queries)\b)"
    );
    pattern!(
        LEADS_TO_NAMES = r"(?i)^ ?(?:的|之间的)?(?:正|非负)?(?:整数|实数|数|integers?|numbers?)? ?"
    );
    pattern!(NEARBY = r"(?i)^[ (]*(?:\p{Han}{0,9} ?|(?:[a-z']+ ){0,7})$");
    let (unknown, words) = (HashSet::new(), |it: char| ",:".contains(it));
    let clause = before.trim_end_matches(['(', ' ']).rsplit(words).next().unwrap_or_default();
    let names_in = |list: regex::Match<'_>, whole: &str| {
        let found = names::all(whole, &unknown).filter(|it| list.range().contains(&it.range.start));
        found.filter(|it| !it.is_a_count).map(|it| it.name).collect_vec()
    };
    let rest = &after[LEADS_TO_NAMES.find(after).map_or(0, |it| it.end())..];
    let later = LIST.find(rest).filter(|it| it.start() == 0).map(|it| names_in(it, rest));
    let earlier = LIST.find_iter(before).filter(|it| NEARBY.is_match(&before[it.end()..]));
    let earlier = earlier.map(|it| names_in(it, before)).filter(|it| !it.is_empty()).last();
    let names =
        later.filter(|it| !it.is_empty()).or(earlier).unwrap_or(vec![StatedName::default()]);
    let operand = |name: StatedName| match () {
        () if ANSWER.is_match(clause) => Operand::Answer,
        () if SUM.is_match(clause) => Operand::Sum(name),
        () if SIZE.is_match(clause) || OF_LETTERS.is_match(after) => Operand::Size(name),
        () if OF_ITEMS.is_match(after) => Operand::Count,
        () => Operand::Value(name),
    };
    names.into_iter().map(operand).dedup().collect()
}
