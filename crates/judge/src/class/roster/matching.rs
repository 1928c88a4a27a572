//! Giving each file to a student on the roster. Where that is in doubt, nothing is guessed.

use std::collections::{BTreeSet, HashMap};

use itertools::Itertools;

use super::evidence::{Matcher, has_number};
use crate::class::download::EntryKind;
use crate::class::layout::Layout;
use crate::class::ownership::{Listing, Student};
use crate::class::person::{Person, with_plain_digits};
use crate::problems::FileNames;

/// Everyone on the roster in its order, and then those of `found` who have files left.
pub fn settle(
    roster: &[Person],
    found: Vec<Student>,
    layout: Layout,
    names: &FileNames<'_>,
) -> Vec<Student> {
    let entries = || found.iter().flat_map(|student| &student.files).map(|file| &file.entry);
    let texts =
        entries().flat_map(|entry| telling_parts(&entry.parts, layout)).unique().collect_vec();
    let matcher = Matcher::new(roster, names, &texts);
    let matches: HashMap<_, _> = texts.iter().map(|text| (text, matcher.in_text(text))).collect();
    // Whom the names below each folder point to.
    let mut inside = HashMap::<Vec<String>, BTreeSet<&[usize]>>::new();
    for parts in
        entries().filter(|_| layout == Layout::ByHand).map(|it| telling_parts(&it.parts, layout))
    {
        for depth in 1..parts.len() {
            let below = parts[depth..].iter().map(|part| &matches[part].candidates[..]);
            inside
                .entry(parts[..depth].to_vec())
                .or_default()
                .extend(below.filter(|it| !it.is_empty()));
        }
    }

    let mut students = listed(roster);
    let (mut origins, mut strangers) = (vec![BTreeSet::new(); roster.len()], Vec::new());
    for (origin, mut student) in found.into_iter().enumerate() {
        let by_short_number = matcher.by_whole_name(&with_plain_digits(&student.name));
        for file in std::mem::take(&mut student.files) {
            let parts = telling_parts(&file.entry.parts, layout);
            // The folder of a whole class may be named after whoever collected it.
            let is_a_group = |depth: usize| {
                let below = inside.get(&parts[..=depth]).into_iter().flatten();
                let own = &matches[&parts[depth]].candidates;
                below.filter(|whom| !whom.iter().any(|it| own.contains(it))).nth(1).is_some()
            };
            let mut telling = (0..parts.len()).filter(|&depth| !is_a_group(depth));
            let first = telling.find(|&depth| !matches[&parts[depth]].candidates.is_empty());
            let mut owner =
                first.map_or(by_short_number.clone(), |depth| matches[&parts[depth]].clone());
            matcher.tell_namesakes_apart(&mut owner, &parts);
            if owner.candidates.is_empty() {
                owner = matcher.resembling(&[&student.name, file.entry.name()]);
            }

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
    let parts = match owner {
        Some((depth, owner)) => [&[owner.name, owner.rest], &parts[depth + 1..]].concat(),
        None => parts.to_vec(),
    };
    parts.iter().map(|part| with_plain_digits(part)).collect()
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
            ("02301_方差.c, 02302_方差.c, ０２３０３.c", [1, 1, 1]),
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
        assert_eq!(students("1 Li Wei, 2 Wei Li", "Wei Li.c"), "1 Li Wei 0, 2 Wei Li 1");
        assert_eq!(students("00123, 0123, 7", "0123.c, 07.c"), "00123 0, 0123 1, 7 1");
    }

    #[test]
    fn nobody_gets_a_file_that_may_be_anothers() {
        for (roster, paths, expected) in [
            ("1 张三", "张三丰.c, ann/1.c", "1 张三 0~, ann 1!, 张三丰 1!"),
            ("1 Ann Lee", "Mary Ann Lee.c", "1 Ann Lee 0~, Mary Ann Lee 1!"),
            ("1 Ann Lee", "JoAnn Lee.c, Ann Lee-Hu.c", "1 Ann Lee 0~, Ann Lee-Hu 1!, JoAnn Lee 1!"),
            ("1 文静", "欧阳文静.c", "1 文静 0~, 欧阳文静 1!"),
            (
                "1 José Ruiz, 2 Jo Hu",
                "jose_ruiz.c, Jo A. Hu.c",
                "1 José Ruiz 0~, 2 Jo Hu 0~, Jo A. Hu 1!, jose_ruiz 1!",
            ),
            ("2 李四, 3 王五", "main (2).c, 作业3.c", "2 李四 0, 3 王五 0, main (2) 1!, 作业3 1!"),
            ("2003 王五", "2003_陈九.c", "2003 王五 0~, 2003_陈九 1!"),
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
