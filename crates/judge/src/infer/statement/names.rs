//! Finding the names of values in prose.

use std::collections::HashSet;
use std::ops::Range;

use itertools::Itertools;

use super::sections::Section;
use super::sentences::Sentence;
use super::term::StatedName;

#[derive(Clone, Debug)]
pub struct Mention {
    pub name: StatedName,
    pub range: Range<usize>,
    /// Whether it says how many there are of something, as in "n lines".
    pub is_a_count: bool,
}

/// Every name in `text`. A word of several letters is one only if it is `known` from a limit.
pub fn all<'a>(text: &'a str, known: &'a HashSet<String>) -> impl Iterator<Item = Mention> + 'a {
    pattern!(WORD = r"[A-Za-z]+\d*(?:_[A-Za-z0-9_]+)?");
    pattern!(
        COUNTED = r"^(?:[-+] ?\d)? ?(?:[个行列组名次位条张本头种天对项]|-th\b|th\b|"
        r"(?:[a-z-]+ ){0,2}(?:lines|rows|integers|numbers|characters|letters|words|cases|values|digits|strings)\b)"
    );
    pattern!(ARTICLE = r"^ +(?:[a-z]{2,}|\d)");
    pattern!(VERB = r#"^ +(?:and|is|or|to|are|must|will|does)\b"#);
    WORD.find_iter(text).filter_map(move |found| {
        let (name, before, after) =
            (StatedName::new(found.as_str()), &text[..found.start()], &text[found.end()..]);
        let is_english = ["a", "A", "I"].contains(&found.as_str())
            && ARTICLE.is_match(after)
            && !VERB.is_match(after)
            || before.ends_with('`')
                && after.starts_with('`')
                && name.base.starts_with(char::is_uppercase)
                && !known.contains(&name.base)
            || before.ends_with(['\'', '’', '"', '“', '‘'])
            || before.ends_with(|it: char| it.is_ascii_digit()) && !known.contains(&name.base);
        let is_a_name = (name.base.len() == 1 || name.is_many || known.contains(&name.base))
            && name.number.len() <= 2
            && !is_english;
        let is_a_count = COUNTED.is_match(after) && !after.trim_start().starts_with("and ")
            || before.trim_end().ends_with("长度为")
            || before.ends_with("of length ");
        is_a_name.then(|| Mention { name, range: found.range(), is_a_count })
    })
}

/// The names in the section on the input, each once, in the order in which their values come.
pub fn in_order(sentences: &[Sentence], known: &HashSet<String>) -> Vec<Mention> {
    pattern!(RUN = r"([A-Za-z]+)_?[012][, ]*(?:[A-Za-z]+_?\d[, ]*)*…[, ]*(?:[A-Za-z]+(?:_\w+)?)?");
    let has_a_section = sentences
        .iter()
        .any(|it| it.section == Section::Input && all(&it.text, known).next().is_some());
    let wanted = if has_a_section { Section::Input } else { Section::Task };
    let mut mentions = Vec::new();
    for sentence in sentences.iter().filter(|it| it.section == wanted) {
        let text = RUN.replace_all(&sentence.text, "${1}_i ");
        mentions.extend(all(&text, known));
    }
    let is_an_index = |it: &Mention| {
        ["i", "j"].contains(&&*it.name.text()) && (it.is_a_count || !known.contains(&it.name.base))
    };
    // A story has many letters that are no names of the input's values.
    mentions.retain(|it| {
        !is_an_index(it) && (has_a_section || it.is_a_count || known.contains(&it.name.base))
    });
    let is_like = |a: &Mention, b: &Mention| a.name.text() == b.name.text();
    // In "n+1 lines, the first with m and n", the first mention says nothing of the order.
    let places = mentions.iter().filter(|it| {
        !it.is_a_count || mentions.iter().all(|other| !is_like(it, other) || other.is_a_count)
    });
    let merged = |it: &Mention| {
        let like = || mentions.iter().filter(|other| is_like(it, other));
        let name = StatedName { is_many: like().any(|it| it.name.is_many), ..it.name.clone() };
        Mention { name, is_a_count: like().any(|it| it.is_a_count), ..it.clone() }
    };
    places.unique_by(|it| it.name.text()).map(merged).collect()
}

/// The `count` names that follow the word `tag` in `text`, if there are just so many.
pub fn after_a_tag(
    text: &str,
    tag: &str,
    count: usize,
    known: &HashSet<String>,
) -> Option<Vec<StatedName>> {
    pattern!(WORDS = r"[A-Za-z0-9_]+(?: [A-Za-z0-9_]+)+");
    let is_a_name = |word: &&str| {
        let name = StatedName::new(word);
        name.base.len() == 1 || known.contains(&name.base)
    };
    WORDS.find_iter(text).find_map(|found| {
        let words = found.as_str().split(' ').skip_while(|it| *it != tag).skip(1);
        Some(words.take_while(is_a_name).map(StatedName::new).collect_vec())
            .filter(|it| it.len() == count && count > 0)
    })
}
