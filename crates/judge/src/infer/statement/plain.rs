//! From Markdown, LaTeX and what a browser copies to one plain spelling, such as `1≤a_i≤2*10^5`.

use std::sync::LazyLock;

use itertools::Itertools;
use regex::{Captures, Regex};

/// Each pattern and what takes its place, in order.
const SPELLINGS: &[(&str, &str)] = &[
    (r"!?\[([^\]]*)\]\((?:https?:|/)[^)]*\)", "$1"),
    (r"[\u{200b}\u{feff}]|\*\*|\\(?:left|right|displaystyle|limits|rm|tt|bf|big)\b", ""),
    (r"\*([A-Za-z]\w?|\()\*", "$1"),
    (r"−|–", "-"),
    (r"ᵢ", "_i"),
    (r"<sup>(\w+)</sup>", "^$1"),
    (r"<sub>([\w,]+)</sub>", "_{$1}"),
    (r"</?(?:var|code|p|i|b|em|span|br)/?>", ""),
    // A browser puts a power, and what follows a formula, on a line of its own.
    (r"\b(10|2)[ \u{a0}]*\n(\d{1,2})[ \u{a0}]*\n ", "$1^$2"),
    (r"\n([),]| +[(a-z≤])", "$1"),
    (r"\\(?:text\w*|math\w+|operatorname)\s*(?:\{([^{}]*)\}|(\w))", "$1$2"),
    (r"\\verb(?:!([^!]*)!|\|([^|]*)\|)", "`$1$2`"),
    (r"(\d)(?:\\[, ]|\{,\}|\u{2009})(\d{3})", "$1$2"),
    (r"\\leq?(?:slant|q)?(\b|\d)|<=|≦|⩽|&le;|&lt;=", "≤$1"),
    (r"\\geq?(?:slant|q)?(\b|\d)|>=|≧|⩾|&ge;|&gt;=", "≥$1"),
    (r"\\lt|&lt;", "<"),
    (r"\\gt|&gt;", ">"),
    (r"\\neq?(\b|\d)|\\not\s*=|!=", "≠$1"),
    (r"\\[lc]?dots|\.\.\.+|⋯|…+", "…"),
    (r"\\times|\\cdot|\\\*|[×·⋅∗]", "*"),
    (r"(\d) ?x ?10(\^|\d)", "$1*10$2"),
    (r"\\sum(?:_\{[^}]*\}|_\w)?(?:\^\{[^}]*\}|\^\w)?|Σ", "∑"),
    (r"\\sim|[∼〜]", "~"),
    (r"\\in\b", "∈"),
    // It stays apart from the bars of a table until that is read.
    (r"\\[lr]?vert|\\mid|\\\|", "∣"),
    (r"\\[dt]?frac\s*\{([^{}]*)\}\s*\{?(\w+)\}?", "($1)/$2"),
    (r"\^\s*[{(]\s*(-?\d+)\s*[})]", "^$1"),
    (r"_\s*\{\s*(\w+)[ ,]*(\w*)\s*\}", "_$1$2"),
    (r"_\s*\{(\w)[^{}]*\}", "_${1}_"),
    (r"([A-Za-z])(?:\[([ijk])\])+", "${1}_$2"),
    (r"\\(?:q?quad|[,;:! \\])|[\u{a0}\u{2000}-\u{200a}\u{202f}\u{3000}\t]", " "),
    (r"\{(\w+)\}", "$1"),
    (r"`([A-Za-z]\w*)`( *[≤<≥>])|([≤<≥>] *)`([A-Za-z]\w*)`", "$1$2$3$4"),
    (r"([≤<≥>] *)`([A-Za-z]\w*)`|([A-Za-z]) *\( *([≤<])", "$1$2$3$4"),
    (r"([(\[≤<] *)- +(\d)", "$1-$2"),
    (r"\$+|\\[()\[\]]", " "),
    (r"\\", ""),
    (r" *([≤≥<>≠∈^*/~%]) *", "$1"),
    (r"([\w)|]) ([-+]) (\w)", "$1$2$3"),
    (r" +", " "),
    (r"(?i)at least one and (at most|no more)", "at least 1 and $1"),
    (r"至少有?( ?\d+.{0,6}(?:最多|至多|不超过))", "至少$1"),
    (r"(最多|至多)(?:只?有|为|是|包?含)", "$1"),
];
/// A longer line is not searched for a formula that stands twice.
const LONGEST_LINE: usize = 600;

/// `has_powers` is false if the copy may have lost its `^`, so that 10⁵ reads 105.
pub fn plain(text: &str, has_powers: bool) -> String {
    static PATTERNS: LazyLock<Vec<Regex>> = LazyLock::new(|| {
        SPELLINGS.iter().map(|it| Regex::new(it.0).expect("the pattern is valid")).collect()
    });
    pattern!(RAISED = r"[⁰¹²³⁴⁵⁶⁷⁸⁹]+");
    pattern!(FLAT_TEN = r"([≤<*]-?|[( ,]-|超过 ?|exceed )10([3-9]|1[0-8])([^\d.^%]|\.\D|\.?$)");
    pattern!(FLAT_TWO = r"([≤<]-?|[( ,]-)2(3[0-2]|6[34])(-1\b|≤)");
    let lowered = |found: &Captures<'_>| {
        let digits = found[0].chars().flat_map(|it| "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().position(|own| own == it));
        format!("^{}", digits.format(""))
    };
    // Chinese commas come last, since only the other kind stands inside a number.
    let text = RAISED.replace_all(text, lowered).chars().map(narrow).collect();
    let mut text = (PATTERNS.iter().zip(SPELLINGS))
        .fold(text, |text: String, (pattern, it)| pattern.replace_all(&text, it.1).into_owned());
    text = without_separators(&text).replace(['，', '、'], ",");
    text = tables_as_sentences(&text).replace('∣', "|").lines().map(once).join("\n");
    // Twice, since neighbouring matches share a sign.
    for _ in (0..2).filter(|_| !has_powers) {
        text = FLAT_TEN.replace_all(&text, "${1}10^$2$3").into_owned();
        text = FLAT_TWO.replace_all(&text, "${1}2^$2$3").into_owned();
    }
    text
}

/// The ASCII form of a full-width character other than the comma, or of a formula's italic letter.
fn narrow(character: char) -> char {
    let code = u32::from(character);
    let ascii = match character {
        '，' => code,
        '！'..='～' => code - 0xfee0,
        '𝐴'..='𝑍' => code - u32::from('𝐴') + u32::from('A'),
        '𝑎'..='𝑧' => code - u32::from('𝑎') + u32::from('a'),
        'ℎ' => 'h'.into(),
        _ => code,
    };
    char::from_u32(ascii).unwrap_or(character)
}

/// `20,000` is one number, but `[1,100]` and `n≤10,100≤m` hold two.
fn without_separators(text: &str) -> String {
    pattern!(GROUPED = r"(\[?)\b(\d{1,3}(?:[, ]000|,\d{3})+)([\d≤<%]?)");
    let joined = |found: &Captures<'_>| {
        let (whole, [before, number, after]) = found.extract();
        let is_one =
            number.contains(" 000") || number.contains(",0") || before.len() + after.len() == 0;
        if is_one { whole.replace([',', ' '], "") } else { whole.to_owned() }
    };
    GROUPED.replace_all(text, joined).into_owned()
}

/// Each row of a table of tiers, as in "subtask: n≤10, m≤100".
fn tables_as_sentences(text: &str) -> String {
    pattern!(RULE = r"^[-|: ]+$");
    pattern!(SUBJECT = r"^[^\p{Han}]+$");
    let cells = |line: &'_ str| {
        line.trim().trim_matches('|').split('|').map(|it| it.trim().to_owned()).collect_vec()
    };
    let mut header = Vec::new();
    let lines = text.lines().collect_vec();
    let row = |(at, line): (usize, &&str)| {
        let is_a_rule = |line: &str| line.contains('|') && RULE.is_match(line);
        if lines.get(at + 1).is_some_and(|it| is_a_rule(it)) {
            header = cells(line);
            return String::new();
        }
        if !line.contains('|') {
            header.clear();
        }
        let limit = |(name, cell): (&String, String)| match cell.trim_start_matches('=') {
            cell if !SUBJECT.is_match(name) => cell.to_owned(),
            cell if cell.starts_with(['≤', '<']) => format!("{name}{cell}"),
            cell if cell.contains(['≤', '<']) => cell.to_owned(),
            cell => format!("{}≤{cell}", name.trim_end_matches(['≤', '=', ' '])),
        };
        match header.is_empty() {
            true => line.to_string(),
            false => format!("subtask: {}", header.iter().zip(cells(line)).map(limit).join(": ")),
        }
    };
    lines.iter().enumerate().map(row).join("\n")
}

/// A page may be copied with each formula both as it was typed and as it looks. The typed one stays.
fn once(line: &str) -> String {
    let mut letters = line.chars().collect_vec();
    while letters.len() <= LONGEST_LINE {
        let seen = (0..letters.len()).filter(|&at| !"^_{} ".contains(letters[at])).collect_vec();
        let is_doubled = |&(length, start): &(usize, usize)| {
            let half = |from: usize| seen[from..from + length].iter().map(|&at| letters[at]);
            half(start).eq(half(start + length))
                && half(start).any(|it| "≤<".contains(it))
                && half(start).any(|it| it.is_ascii_digit())
        };
        let mut places = (3..=seen.len() / 2)
            .rev()
            .flat_map(|length| (0..=seen.len() - 2 * length).map(move |start| (length, start)));
        let Some((length, start)) = places.find(is_doubled) else { break };
        let [first, second] =
            [start, start + length].map(|from| seen[from]..=seen[from + length - 1]);
        let is_typed = letters[second.clone()].contains(&'^');
        letters.drain(if is_typed { first } else { second });
    }
    String::from_iter(letters)
}
