//! Writing a zip for Hydro to import.

use std::fmt::Write;

use anyhow::Result;
use itertools::Itertools;

use crate::model::{
    Aggregation, Comparison, Convention, FULL, Member, PortableChecker, ScoreFile, Scoring,
    Spacing, Subtask,
};
use crate::package::checkers::source_for;
use crate::package::contents::{Package, PackedFile, named, yaml};

/// HUSTOJ takes this zip too, if `problem.yaml` comes first and has a tag.
pub fn write(package: &Package<'_>) -> Result<Vec<PackedFile>> {
    let time = if package.seconds.fract() == 0.0 {
        format!("{}s", package.seconds)
    } else {
        format!("{}ms", package.milliseconds())
    };
    let mut config = format!("time: {time}\nmemory: {}m\n", package.mebibytes);
    let (kind, checker) = checker(package)?;
    kind.iter().try_for_each(|kind| writeln!(config, "checker_type: {kind}"))?;
    config.extend(checker.as_ref().map(|_| "checker: chk.cc\n"));
    if let Some(marking) = &package.problem.marking {
        let stem = marking.files.input.as_deref().and_then(|name| name.strip_suffix(".in"));
        let stem = stem.filter(|stem| marking.files.output == Some(format!("{stem}.out")));
        package
            .require(stem.is_some() || marking.files.is_standard(), message!("its file names"))?;
        stem.iter().try_for_each(|stem| writeln!(config, "filename: {}", yaml(stem)))?;
        let listed = subtasks(package, &marking.scoring);
        package.require(listed.is_some(), message!("its subtasks"))?;
        config.extend(listed);
    }

    let example = package.sample().map(|sample| {
        format!("\n```input1\n{}```\n\n```output1\n{}```\n", sample.input, sample.answer)
    });
    let files = named([
        ("problem.yaml", format!("title: {}\ntag:\n  - Casebook\n", yaml(package.title()))),
        ("problem.md", package.statement().to_owned() + &example.unwrap_or_default()),
        ("testdata/config.yaml", config),
    ]);
    // Hydro takes the language from the ending.
    let solution = package.solution("std").map(|(path, text)| (path.replace(".cpp", ".cc"), text));
    let files = files
        .chain(named(checker.map(|it| ("testdata/chk.cc", it))))
        .chain(solution)
        .chain(package.tests(|_| "testdata/", "out"));
    // Hydro imports each folder of a zip as one problem.
    Ok(files.map(|(path, text)| (format!("{}/{path}", package.problem.about.name), text)).collect())
}

/// The `checker_type`, unless it is the default, and the checker's source.
fn checker(package: &Package<'_>) -> Result<(Option<&'static str>, Option<String>)> {
    let checker = &package.problem.checker.portable.clone()?;
    let (kind, convention) = match *checker {
        PortableChecker::Comparison(it) if it == Comparison::default() => return Ok((None, None)),
        PortableChecker::Comparison(it) if it == Comparison::forgiving(Spacing::LineEnds) => {
            return Ok((Some("strict"), None));
        }
        PortableChecker::Program(_, it @ Convention::Hustoj) => ("hustoj", it),
        PortableChecker::Program(_, it @ Convention::Qduoj) => ("qduoj", it),
        PortableChecker::Program(_, it @ Convention::Syzoj) => ("syzoj", it),
        PortableChecker::Program(_, it @ Convention::Lemon) => ("lemon", it),
        PortableChecker::Program(
            _,
            it @ Convention::Kattis(ScoreFile::Never | ScoreFile::IfRejected),
        ) => ("kattis", it),
        _ => ("testlib", Convention::TestlibByWords),
    };
    Ok((Some(kind), Some(source_for(checker, convention)?)))
}

/// The `subtasks` of a configuration, if Hydro's can score as `scoring` does.
fn subtasks(package: &Package<'_>, scoring: &Scoring) -> Option<String> {
    let parts = scoring.parts();
    let mut all = match scoring.has_subtasks() {
        true => parts.iter().map(|part| Flat::of_member(part)).collect::<Option<Vec<_>>>()?,
        false if parts.is_empty() => vec![Flat::of(&scoring.whole)?],
        false => vec![Flat::summing(&parts)?],
    };
    // A test that earns nothing still decides the verdict, so it goes in a subtask of no points.
    // Hydro gives such a subtask whatever the others leave of 100, so they must leave nothing.
    let is_left_out = |index: &usize| all.iter().all(|flat| !flat.tests().contains(index));
    let cases =
        (0..package.suite.tests.len()).filter(is_left_out).map(|it| (it, 0.0)).collect_vec();
    if !cases.is_empty() {
        (scoring.full().points() >= FULL).then_some(())?;
        all.insert(0, Flat { kind: "min", score: 0.0, cases, needs: Vec::new() });
    }
    let mut text = "subtasks:\n".to_owned();
    for (place, flat) in all.iter().enumerate() {
        let earlier = (1..)
            .zip(&all[..place])
            .filter(|(_, it)| it.tests().all(|it| flat.needs.contains(&it)));
        let covered = earlier.clone().flat_map(|(_, it)| it.tests()).collect_vec();
        flat.needs.iter().all(|test| covered.contains(test)).then_some(())?;
        let (kind, score) = (flat.kind, flat.score);
        text += &format!("  - id: {}\n    type: {kind}\n    score: {score}\n", place + 1);
        text += &format!("    if: [{}]\n    cases:\n", earlier.map(|(id, _)| id).join(", "));
        for &(index, points) in &flat.cases {
            let ((time, memory), number) = (package.limits_of(index), index + 1);
            text += &format!(
                "      - {{input: {number:02}.in, output: {number:02}.out, score: {points}, time: {time}ms, memory: {memory}m}}\n"
            );
        }
    }
    Some(text).filter(|_| scoring.stated_full.is_none())
}

/// A subtask of tests alone, as Hydro's are.
struct Flat {
    kind: &'static str,
    score: f64,
    cases: Vec<(usize, f64)>,
    /// The tests of other subtasks.
    needs: Vec<usize>,
}

impl Flat {
    fn of_member(member: &Member) -> Option<Self> {
        match member {
            Member::Subtask(subtask) => Self::of(subtask),
            test => Self::summing(&[test]),
        }
    }

    fn summing(tests: &[&Member]) -> Option<Self> {
        let case = |member: &&Member| Some((*member.tests().first()?, member.full().points()));
        let cases: Vec<_> = tests.iter().map(case).collect::<Option<_>>()?;
        let is_free = |it: &&Member| !matches!(it, Member::Subtask(it) if it.needs.iter().any(|need| !it.tests().contains(need)));
        let score = cases.iter().map(|&(_, points)| points).sum();
        tests.iter().all(is_free).then_some(Self { kind: "sum", score, cases, needs: Vec::new() })
    }

    fn of(subtask: &Subtask) -> Option<Self> {
        if let [only] = &subtask.members[..]
            && subtask.needs.is_empty()
        {
            return Self::of_member(only);
        }
        let (own, members) = (subtask.tests(), subtask.members.iter().collect_vec());
        let sum = Self::summing(&members).filter(|_| own.len() == members.len())?;
        let needs = subtask.needs.iter().copied().filter(|test| !own.contains(test)).collect();
        let points = || sum.cases.iter().map(|&(_, points)| points);
        let (kind, score) = match subtask.total {
            Aggregation::Min => ("min", points().reduce(f64::min)?),
            _ if subtask.stops_at_a_failure || subtask.needs.iter().any(|it| own.contains(it)) => {
                return None;
            }
            Aggregation::Max => ("max", points().reduce(f64::max)?),
            // Hydro gives a share to a test that is worth nothing.
            Aggregation::Sum if points().all(|it| it > 0.0) => ("sum", sum.score),
            Aggregation::Sum | Aggregation::Mean => return None,
        };
        Some(Self { kind, score, needs, ..sum })
    }

    fn tests(&self) -> impl Iterator<Item = usize> {
        self.cases.iter().map(|&(index, _)| index)
    }
}
