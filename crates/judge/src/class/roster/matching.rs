//! Giving each file to a student on the roster. Where that is in doubt, nothing is guessed.

use std::collections::{BTreeSet, HashMap};
use std::ops::Range;

use itertools::Itertools;

use crate::class::download::EntryKind;
use crate::class::layout::Layout;
use crate::class::likeness::{Likeness, Name};
use crate::class::naming::{stem, without_version};
use crate::class::ownership::{Listing, Student};
use crate::class::person::Person;
use crate::problems::FileNames;

/// A shorter number in a file's name may be a problem's or a version's.
const TELLING_LENGTH: usize = 4;

pattern!(DIGITS = r"[0-9]+");
pattern!(WORD = r"\p{Lu}?[\p{Ll}]+|\p{Lu}+");

/// Whom some names point to, by their places on the roster.
#[derive(Clone, Default)]
struct Match {
    candidates: Vec<usize>,
    /// A name and a number disagree.
    is_contradicted: bool,
}

impl Match {
    fn only(&self) -> Option<usize> {
        self.candidates.iter().copied().exactly_one().ok().filter(|_| !self.is_contradicted)
    }
}

/// Everyone on the roster in its order, and then those of `found` who have files left.
pub fn settle(
    roster: &[Person],
    found: Vec<Student>,
    layout: Layout,
    names: &FileNames<'_>,
) -> Vec<Student> {
    let matcher = Matcher { roster, names };
    let entries = || found.iter().flat_map(|student| &student.files).map(|file| &file.entry);
    let texts = entries().flat_map(|entry| telling_parts(&entry.parts, layout)).unique();
    let matches: HashMap<_, _> = texts.map(|text| (text.clone(), matcher.in_text(&text))).collect();
    // Whom the names below each folder point to.
    let mut inside = HashMap::<Vec<String>, BTreeSet<usize>>::new();
    for parts in
        entries().filter(|_| layout == Layout::ByHand).map(|it| telling_parts(&it.parts, layout))
    {
        for depth in 1..parts.len() {
            let below = parts[depth..].iter().flat_map(|part| matches[part].only());
            inside.entry(parts[..depth].to_vec()).or_default().extend(below);
        }
    }

    let mut students = listed(roster);
    let (mut origins, mut strangers) = (vec![BTreeSet::new(); roster.len()], Vec::new());
    for (origin, mut student) in found.into_iter().enumerate() {
        let by_short_number = matcher.by_whole_name(&student.name);
        for file in std::mem::take(&mut student.files) {
            let parts = telling_parts(&file.entry.parts, layout);
            // The folder of a whole class may be named after whoever collected it.
            let is_a_group = |depth: usize| {
                let below = inside.get(&parts[..=depth]).into_iter().flatten();
                below.filter(|it| !matches[&parts[depth]].candidates.contains(it)).nth(1).is_some()
            };
            let mut telling = (0..parts.len()).filter(|&depth| !is_a_group(depth));
            let first = telling.find(|&depth| !matches[&parts[depth]].candidates.is_empty());
            let mut owner =
                first.map_or(by_short_number.clone(), |depth| matches[&parts[depth]].clone());
            matcher.tell_namesakes_apart(&mut owner, &parts);

            let others = telling
                .filter(|_| layout == Layout::ByHand)
                .flat_map(|it| matches[&parts[it]].only());
            let others = others.filter(|&other| Some(other) != owner.only()).collect_vec();
            let possible =
                others.iter().chain(owner.candidates.iter().filter(|_| owner.only().is_none()));
            possible.for_each(|&place| students[place].listing = Listing::MayOwnOtherFiles);
            let Some(place) = owner.only() else {
                student.files.push(file);
                continue;
            };
            students[place].files.push(file);
            students[place].may_be_several |= !others.is_empty();
            if student.has_a_namesake
                && !parts.iter().any(|part| has_number(part, &roster[place].number))
            {
                origins[place].insert(origin);
            }
        }
        if student.files.iter().any(|file| !matches!(file.entry.kind, EntryKind::Folder)) {
            strangers.push(Student { listing: Listing::Unlisted, ..student });
        }
    }
    for (student, origins) in students.iter_mut().zip(origins) {
        student.may_be_several |= origins.len() > 1;
    }
    students.into_iter().chain(strangers).collect()
}

fn listed(roster: &[Person]) -> Vec<Student> {
    let labels = roster.iter().map(Person::label).counts();
    let student = |(number, person): (usize, &Person)| {
        let label = person.label();
        let name = if labels[&label] > 1 { format!("{label} ({number})") } else { label };
        Student { name, person: person.clone(), ..Student::default() }
    };
    (1..).zip(roster).map(student).collect()
}

/// The parts of a path that can say whose it is. The name that Moodle or Canvas gave comes first.
fn telling_parts(parts: &[String], layout: Layout) -> Vec<String> {
    let owner =
        parts.iter().enumerate().find_map(|(depth, part)| Some((depth, layout.owner(part)?)));
    match owner {
        Some((depth, owner)) => [&[owner.name, owner.rest], &parts[depth + 1..]].concat(),
        None => parts.to_vec(),
    }
}

struct Matcher<'a> {
    roster: &'a [Person],
    names: &'a FileNames<'a>,
}

impl Matcher<'_> {
    fn in_text(&self, text: &str) -> Match {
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
        let named =
            spans.iter().filter(|it| !is_within_another(&it.1)).map(|it| it.0).collect_vec();

        let agreed = numbered
            .iter()
            .copied()
            .filter(|it| named.is_empty() || named.contains(it))
            .collect_vec();
        if !agreed.is_empty() {
            return Match { candidates: agreed, is_contradicted: false };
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
            return (!goes_on(before) && !goes_on(after)).then_some(start..start + name.len());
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
            .filter(|it| &text[it.end()..span.start] == " ");
        let after = words.get(last + 1).filter(|it| &text[span.end..it.start()] == " ");
        (!is_a_name(before) && !is_a_name(after)).then_some(span)
    }

    /// For a name that is only a number, which may be short, or have lost its zeros in a spreadsheet.
    fn by_whole_name(&self, name: &str) -> Match {
        let Person { number, name } = Person::called(&without_version(name));
        let is_bare = !number.is_empty() && Name::of(&name, self.names).likeness == Likeness::Work;
        let with = |is_same: &dyn Fn(&str) -> bool| {
            self.roster.iter().positions(|it| is_bare && is_same(&it.number)).collect_vec()
        };
        let candidates = match with(&|own| own == number) {
            none if none.is_empty() => with(&|own| is_same_number(own, &number)),
            exact => exact,
        };
        Match { candidates, is_contradicted: false }
    }

    fn tell_namesakes_apart(&self, owner: &mut Match, parts: &[String]) {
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

/// Whether `text` holds `number`, and not just as a part of a longer one.
fn has_number(text: &str, number: &str) -> bool {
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

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;

    use super::*;
    use crate::class::ownership::tests::ownership;

    /// Each student with a count of files. `?` marks one who may be several, `~` one who may own
    /// other files, and `!` one who is not on the roster.
    fn students(roster: &str, paths: &str) -> String {
        let roster = roster.split(", ").map(Person::called).collect_vec();
        let (found, names) =
            (ownership(paths.split(", ")), FileNames::new([&*crate::problems::ALL[0]]));
        let line = |it: &Student| {
            let listing = match it.listing {
                Listing::Plain => "",
                Listing::MayOwnOtherFiles => "~",
                Listing::Unlisted => "!",
            };
            format!(
                "{} {}{}{listing}",
                it.name,
                it.files.len(),
                if it.may_be_several { "?" } else { "" }
            )
        };
        settle(&roster, found.students, found.layout, &names).iter().map(line).join(", ")
    }

    #[test]
    fn a_number_or_a_name_finds_its_student() {
        let roster = "02301 张三, 02302 张三丰, 02303 李四";
        for (paths, counts) in [
            ("02301.c, 作业一李四.c", [1, 0, 1]),
            ("张三丰.c, 2301.c, 02301_v2.c, 计科2301_李四的作业.c", [2, 1, 1]),
            ("张三收集/张三.c, 张三收集/张三丰/main.c, 张三收集/李四冒泡排序.c", [1, 1, 1]),
            ("hw/02303/a/1.c, hw/02303/b/2.c, hw/x02302.c", [0, 1, 2]),
        ] {
            let expected =
                roster.split(", ").zip(counts).map(|(it, count)| format!("{it} {count}"));
            assert_eq!(students(roster, paths), expected.format(", ").to_string(), "{paths}");
        }
        assert_eq!(
            students("1 Ann Lee, 2 Bo Chen", "leeann_15_901_a.c, chenbo_LATE_16_902_a.c"),
            "1 Ann Lee 1, 2 Bo Chen 1"
        );
        assert_eq!(students("00123, 0123, 7", "0123.c, 07.c"), "00123 0, 0123 1, 7 1");
    }

    #[test]
    fn nobody_gets_a_file_that_may_be_anothers() {
        for (roster, paths, expected) in [
            ("1 张三", "张三丰.c, ann/1.c", "1 张三 0, ann 1!, 张三丰 1!"),
            ("1 Ann Lee", "Mary Ann Lee.c", "1 Ann Lee 0, Mary Ann Lee 1!"),
            ("2001 张伟, 2002 张伟", "张伟.c", "2001 张伟 0~, 2002 张伟 0~, 张伟 1!"),
            ("2001 张伟, 2002 张伟", "张伟/2002.c", "2001 张伟 0, 2002 张伟 1"),
            ("2001 张伟, 2002 李四", "2002张伟.c", "2001 张伟 0~, 2002 李四 0~, 2002张伟 1!"),
            ("2023001 张伟", "2022009张伟.c", "2023001 张伟 0~, 2022009张伟 1!"),
            ("2001 张伟", "一班/张伟.c, 二班/张伟.c", "2001 张伟 2?"),
            (
                "2001 张伟, 2002 张伟",
                "张伟_7_assignsubmission_file/2002.c, 张伟_8_assignsubmission_file/a.c",
                "2001 张伟 0~, 2002 张伟 1~, 张伟 (8) 1!",
            ),
        ] {
            assert_eq!(students(roster, paths), expected, "{paths}");
        }
    }
}
