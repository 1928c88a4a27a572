//! From a contest's tasks to problems.

use std::path::Path;

use anyhow::{Context, Result};
use itertools::Itertools;

use super::binary;
use super::contest::{LemonContest, LemonTask};
use crate::files::text_of;
use crate::model::{
    Aggregation, Comparison, Convention, Language, Member, Scoring, Spacing, Subtask,
};
use crate::package::files::{LONGEST_XML, PackageFolder, ReadLater, allowance};
use crate::problems::folder::{CheckerProgram, Method, Packaged, PackagedTest};

/// After the number of a subtask that another depends on, among the other's inputs.
const DEPENDENCE: &str = "_lemon_SUbtaskDEPENDENCE_fLAg";
/// How teachers' names for each language's compilers begin.
const COMPILERS: [(Language, &[&str]); 4] = [
    (Language::C, &["gcc"]),
    (Language::Cpp, &["g++"]),
    (Language::Python, &["python", "pypy"]),
    (Language::Java, &["jdk", "java"]),
];

/// Each task in `file`, under the name that its sources have.
pub fn tasks(folder: &PackageFolder, file: &str) -> Result<Vec<(String, ReadLater)>> {
    let (bytes, path) = (folder.read(file, LONGEST_XML)?, folder.at(file));
    let contest: LemonContest = match bytes.starts_with(binary::MARK) {
        true => binary::contest(&bytes).with_context(|| message!("{path} is damaged"))?,
        false => serde_json::from_str(&text_of(&bytes))
            .with_context(|| message!("cannot read {path}"))?,
    };
    let listed = |task: LemonTask| {
        let name =
            [&task.source_file_name, &task.problem_title].into_iter().find(|it| !it.is_empty());
        let (name, folder, file) =
            (name.cloned().unwrap_or_default(), folder.clone(), file.to_owned());
        let place = format!("{file}/{name}");
        (name, Box::new(move || problem(&folder, &place, task)) as ReadLater)
    };
    Ok(contest.tasks.into_iter().map(listed).collect())
}

/// `place` is where the task is, for a message.
fn problem(folder: &PackageFolder, place: &str, task: LemonTask) -> Result<Packaged> {
    match task.task_type {
        0 => {}
        1 => return Err(folder.refuse(place, message!("answers in place of a program"))),
        _ => return Err(folder.refuse(place, message!("an interactive problem"))),
    }
    let data = &folder.join("data");
    let (method, checker) = method(folder, place, &task)?;
    let (mut tests, mut subtasks) = (Vec::new(), Vec::<Subtask>::new());
    for case in &task.test_cases {
        let points = f64::from(case.full_score);
        let limits =
            allowance(Some(f64::from(case.time_limit) / 1000.0), Some(case.memory_limit.into()));
        let (earlier, inputs): (Vec<_>, Vec<_>) =
            case.input_files.iter().partition(|it| it.ends_with(DEPENDENCE));
        if inputs.len() != case.output_files.len() {
            return Err(folder.refuse_unanswered(place, subtasks.len() + 1));
        }
        let mut members = (tests.len()..tests.len() + inputs.len()).collect_vec();
        for (input, answer) in inputs.into_iter().zip(&case.output_files) {
            tests.push(PackagedTest {
                points,
                ..data.test(Some(input), Some(answer), limits, method.clone())?
            });
        }
        // A subtask earns no greater a share than one that it depends on, just as if it held its tests.
        for name in earlier {
            let number = name.trim_end_matches(DEPENDENCE).parse::<usize>().ok();
            let needed = number.and_then(|number| subtasks.get(number.checked_sub(1)?));
            members.extend(
                needed.ok_or_else(|| folder.refuse_key(place, "inputFiles", name))?.tests(),
            );
        }
        let members = members.into_iter().unique().map(|index| Member::Test { index, points });
        subtasks.push(Subtask::new(Aggregation::Min, members));
    }

    let home =
        tests.first().and_then(|test| Path::new(&test.name).parent().map(|it| data.real.join(it)));
    let whole = Subtask::new(Aggregation::Sum, subtasks.into_iter().map(Member::Subtask));
    let scoring = Scoring { rounds_down: true, ..Scoring::new(whole) };
    let mut problem = Packaged { checker, beside: home, ..data.problem("Lemon", tests, scoring) };
    let input = Some(&*task.input_file_name).filter(|_| !task.standard_input_check);
    let output = Some(&*task.output_file_name).filter(|_| !task.standard_output_check);
    problem.files = folder.file_io(place, input, output)?;
    let is_barred = |starts: &[&str]| {
        let own = task.compiler_configuration.iter();
        let own =
            own.filter(|(name, _)| starts.iter().any(|it| name.to_lowercase().starts_with(it)));
        own.map(|(_, settings)| settings == "disable").all_equal_value() == Ok(true)
    };
    problem.entry.barred_by = "compilerConfiguration";
    problem.entry.barred = COMPILERS.iter().filter(|it| is_barred(it.1)).map(|it| it.0).collect();
    problem.about.wording.title = task.problem_title;
    Ok(problem)
}

fn method(
    folder: &PackageFolder,
    place: &str,
    task: &LemonTask,
) -> Result<(Method, Option<(CheckerProgram, Convention)>)> {
    let compare = |comparison| Ok((Method::Compare(comparison), None));
    let convention = match task.comparison_mode.unwrap_or(1) {
        0 => return compare(Comparison::forgiving(Spacing::LastLines)),
        1 => return compare(Comparison::forgiving(Spacing::WithinLines)),
        2 if task.diff_arguments == "--ignore-space-change --text --brief" => {
            return compare(Comparison::forgiving(Spacing::Collapsed));
        }
        2 => return Err(folder.refuse_key(place, "diffArguments", &task.diff_arguments)),
        3 => {
            return compare(Comparison::within(
                1.0 / 10_f64.powi(task.real_precision.unwrap_or(3)),
            ));
        }
        4 => Convention::Lemon,
        5 => Convention::TestlibByWords,
        other => return Err(folder.refuse_key(place, "comparisonMode", other)),
    };
    let checker = checker(&folder.join("data"), &task.special_judge.replace('\\', "/"))?;
    Ok((Method::Ask(Vec::new()), Some((checker, convention))))
}

/// Lemon names a built program. If that is for another system, its source must lie beside it.
fn checker(data: &PackageFolder, name: &str) -> Result<CheckerProgram> {
    let mark: &[u8] = if cfg!(windows) { b"MZ" } else { b"\x7fELF" };
    let built = data.has(name).then(|| data.read(name, LONGEST_XML)).transpose()?;
    if let Some(bytes) = built.filter(|bytes| bytes.starts_with(mark) && !cfg!(target_os = "macos"))
    {
        return Ok(CheckerProgram::Native(data.shown.join(name), bytes));
    }
    let with = |ending: &str| Path::new(name).with_extension(ending).to_string_lossy().into_owned();
    let source = ["cpp", "cc", "c", "py"].map(with).into_iter().find(|it| data.has(it));
    let source = source.with_context(|| {
        message!(
            "the checker {path} is missing, or is built for another system. Put its source at {source}",
            path = data.at(name),
            source = data.at(&with("cpp"))
        )
    })?;
    data.source(&source).map(CheckerProgram::Source)
}
