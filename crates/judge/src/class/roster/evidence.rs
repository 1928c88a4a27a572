//! Whom on the roster the name of one file or folder points to.

use std::collections::HashSet;
use std::ops::Range;

use itertools::Itertools;

use crate::class::likeness::{Likeness, Name};
use crate::class::naming::{stem, without_version};
use crate::class::person::Person;
use crate::problems::FileNames;

/// A shorter number in a file's name may be a problem's or a version's.
const TELLING_LENGTH: usize = 4;

pattern!(DIGITS = r"[0-9]+");
pattern!(WORD = r"\p{Lu}?[\p{Ll}]+|\p{Lu}+");

/// Whom some names point to, by their places on the roster.
#[derive(Clone, Default)]
pub struct Match {
    pub candidates: Vec<usize>,
    /// A name and a number disagree, or the name is only like theirs.
    is_contradicted: bool,
}

impl Match {
    pub fn only(&self) -> Option<usize> {
        self.candidates.iter().copied().exactly_one().ok().filter(|_| !self.is_contradicted)
    }
}

pub struct Matcher<'a> {
    roster: &'a [Person],
    names: &'a FileNames<'a>,
    /// Words that look like a Chinese name, but are in so many files' names that they are the work's.
    common: HashSet<String>,
}

impl<'a> Matcher<'a> {
    /// `texts` are all the different names in the download.
    pub fn new(roster: &'a [Person], names: &'a FileNames<'a>, texts: &[String]) -> Self {
        let stems = texts.iter().map(|text| without_version(stem(text))).unique();
        let common = stems.flat_map(|stem| chinese_name_in(&stem, names)).duplicates().collect();
        Self { roster, names, common }
    }

    pub fn in_text(&self, text: &str) -> Match {
        let (text, everyone) = (stem(text), self.roster.iter().enumerate());
        let is_numbered =
            |it: &Person| it.number.len() >= TELLING_LENGTH && has_number(text, &it.number);
        let numbered = self.roster.iter().positions(is_numbered).collect_vec();
        let words = WORD.find_iter(text).collect_vec();
        let spans = everyone
            .flat_map(|(place, it)| Some((place, self.span(text, &words, &it.name)?)))
            .collect_vec();
        let is_within_another = |span: &Range<usize>| {
            spans.iter().any(|(_, other)| {
                other != span && other.start <= span.start && span.end <= other.end
            })
        };
        let mut named =
            spans.iter().filter(|it| !is_within_another(&it.1)).map(|it| it.0).collect_vec();
        // `Wei Li` is not `Li Wei`, where both are on the roster.
        if named.iter().any(|&place| self.roster[place].name == text) {
            named.retain(|&place| self.roster[place].name == text);
        }

        let agreed = numbered
            .iter()
            .copied()
            .filter(|it| named.is_empty() || named.contains(it))
            .collect_vec();
        if !agreed.is_empty() {
            let stranger = chinese_name_in(text, self.names).filter(|it| !self.common.contains(it));
            let have_names = agreed.iter().all(|&place| !self.roster[place].name.is_ascii());
            let is_contradicted = named.is_empty() && have_names && stranger.is_some();
            return Match { candidates: agreed, is_contradicted };
        }
        // It may be a namesake's from another class.
        let has_another_number = |&place: &usize| {
            let own = &self.roster[place].number;
            let length = DIGITS.find_iter(own).map(|it| it.len()).max().unwrap_or(0);
            length > TELLING_LENGTH
                && DIGITS.find_iter(text).any(|it| it.len() == length && !own.contains(it.as_str()))
        };
        let is_contradicted = !numbered.is_empty() || named.iter().any(has_another_number);
        Match { candidates: [numbered, named].concat(), is_contradicted }
    }

    /// Where `name` stands in `text`, unless it is only a part of a longer name there.
    fn span(&self, text: &str, words: &[regex::Match<'_>], name: &str) -> Option<Range<usize>> {
        let own = WORD.find_iter(name).map(|word| word.as_str().to_lowercase()).collect_vec();
        if own.is_empty() {
            let start = text.find(name).filter(|_| !name.is_empty())?;
            let is_a_letter = |it: char| it.is_alphabetic() && !it.is_ascii();
            let before = text[..start].rsplit(|it| !is_a_letter(it)).next()?;
            let after = text[start + name.len()..].split(|it| !is_a_letter(it)).next()?;
            let goes_on = |side: &str| {
                let rest = Name::of(side, self.names).key;
                rest.chars().count() == 1 && !"的交号".contains(&rest)
            };
            let with_before = chinese_name_in(&format!("{before}{name}"), self.names);
            let is_the_end_of_another = with_before
                .is_some_and(|it| it != name && it.ends_with(name) && it.chars().count() <= 4);
            return (!goes_on(before) && !goes_on(after) && !is_the_end_of_another)
                .then_some(start..start + name.len());
        }
        // The surname may come first or last, and the words may be run together.
        let orders =
            (0..own.len()).map(|cut| [&own[cut..], &own[..cut]].concat().concat()).collect_vec();
        let is_a_name = |word: Option<&regex::Match<'_>>| {
            word.map(regex::Match::as_str).is_some_and(|word| {
                word.starts_with(char::is_uppercase)
                    && Name::of(word, self.names).likeness != Likeness::Work
            })
        };
        let runs = (0..words.len()).flat_map(|first| {
            (first..words.len().min(first + own.len() + 2)).map(move |last| (first, last))
        });
        let (first, last) = runs.into_iter().find(|&(first, last)| {
            orders
                .contains(&words[first..=last].iter().map(|it| it.as_str()).join("").to_lowercase())
        })?;
        let span = words[first].start()..words[last].end();
        let before = first
            .checked_sub(1)
            .map(|it| &words[it])
            .filter(|it| matches!(&text[it.end()..span.start], " " | ""));
        let after =
            words.get(last + 1).filter(|it| matches!(&text[span.end..it.start()], " " | "-"));
        (!is_a_name(before) && !is_a_name(after)).then_some(span)
    }

    /// For `texts` that match nobody: those whose name is inside one of them, or spelt nearly like it.
    pub fn resembling(&self, texts: &[&str]) -> Match {
        let letters = |text: &str| {
            String::from_iter(text.chars().filter(|it| it.is_alphabetic())).to_lowercase()
        };
        let texts = texts.iter().map(|text| letters(stem(text))).collect_vec();
        let is_like = |person: &Person| {
            let own = letters(&person.name);
            // One slip is allowed in four letters. Where the name is not Chinese, its bytes are
            // counted, so that an accent, which is often left out, allows a little more.
            let slips = if own.len() > 2 * own.chars().count() {
                own.chars().count() / 4
            } else {
                own.len() / 4
            };
            texts.iter().filter(|_| !own.is_empty()).any(|text| {
                person.name.split_whitespace().all(|word| text.contains(&letters(word)))
                    || strsim::levenshtein(text, &own) <= slips.min(2)
            })
        };
        Match { candidates: self.roster.iter().positions(is_like).collect(), is_contradicted: true }
    }

    /// For a name that is only a number, which may be short, or have lost its zeros in a spreadsheet.
    pub fn by_whole_name(&self, name: &str) -> Match {
        let Person { number, name } = Person::called(name);
        let is_bare = name.is_empty()
            || number.len() >= TELLING_LENGTH
                && Name::of(&name, self.names).likeness == Likeness::Work;
        let with = |is_same: &dyn Fn(&str) -> bool| {
            self.roster
                .iter()
                .positions(|it| is_bare && !number.is_empty() && is_same(&it.number))
                .collect_vec()
        };
        let candidates = match with(&|own| own == number) {
            none if none.is_empty() => with(&|own| is_same_number(own, &number)),
            exact => exact,
        };
        Match { candidates, is_contradicted: false }
    }

    pub fn tell_namesakes_apart(&self, owner: &mut Match, parts: &[String]) {
        let are_namesakes = owner.candidates.iter().map(|&it| &self.roster[it].name).all_equal();
        let is_numbered = |place: &usize| {
            let own = &self.roster[*place].number;
            // A short number counts only beside the name.
            let parts = parts
                .iter()
                .filter(|it| own.len() >= TELLING_LENGTH || it.contains(&self.roster[*place].name));
            parts.into_iter().any(|part| {
                has_number(&without_version(stem(part)), own)
                    || own.len() >= TELLING_LENGTH
                        && DIGITS.find_iter(part).any(|it| is_same_number(it.as_str(), own))
            })
        };
        if let Ok(only) = owner.candidates.iter().copied().filter(is_numbered).exactly_one()
            && are_namesakes
            && owner.candidates.len() > 1
        {
            *owner = Match { candidates: vec![only], is_contradicted: false };
        }
    }
}

/// What `text` holds beside numbers and everyday words, if that is like a Chinese name.
fn chinese_name_in(text: &str, names: &FileNames<'_>) -> Option<String> {
    let name = Name::of(&DIGITS.replace_all(text, " "), names);
    (name.likeness == Likeness::Person).then_some(name.key)
}

/// Whether `text` holds `number`, and not just as a part of a longer one.
pub fn has_number(text: &str, number: &str) -> bool {
    let (text, number) = (text.to_lowercase(), number.to_lowercase());
    let runs_on = |a: Option<char>, b: Option<char>| {
        a.zip(b).is_some_and(|(a, b)| {
            a.is_ascii_digit() && b.is_ascii_digit()
                || a.is_ascii_alphabetic() && b.is_ascii_alphabetic()
        })
    };
    !number.is_empty()
        && text.match_indices(&number).any(|(at, _)| {
            !runs_on(text[..at].chars().last(), number.chars().next())
                && !runs_on(number.chars().last(), text[at + number.len()..].chars().next())
        })
}

fn is_same_number(a: &str, b: &str) -> bool {
    !a.is_empty() && !b.is_empty() && a.trim_start_matches('0') == b.trim_start_matches('0')
}
