//! Finding a folder's tests, and pairing each input with its answer.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use anyhow::{Context, Result, bail, ensure};
use itertools::Itertools;
use regex::Regex;

use super::saved::{SavedTest, decoded};
use crate::files::{MOST_BYTES, MOST_FILES, read_file};
use crate::model::StoredTest;

pub struct FoundTest {
    pub path: PathBuf,
    pub answer_path: Option<PathBuf>,
    pub test: StoredTest,
}

/// Which file of a test a name stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Side {
    Input,
    Answer,
    /// It is the answer only if there is no other, since `--save` writes the wrong output so.
    Output,
}

/// The smallest first.
pub fn all(folder: &Path) -> Result<Vec<FoundTest>> {
    let read = |path: PathBuf| read_file(&path).map(|bytes| (path, bytes));
    let mut saved = Vec::new();
    for (input, answer) in pairs(folder)? {
        let (answer_path, answer) = answer.map(read).transpose()?.unzip();
        let (name, (path, input)) = (name_below(folder, &input), read(input)?);
        saved.push(((path, answer_path), SavedTest { name, input, answer }));
    }
    let (paths, saved): (Vec<_>, Vec<_>) = saved.into_iter().unzip();
    let found = paths.into_iter().zip(decoded(saved));
    let found = found.map(|((path, answer_path), test)| FoundTest { path, answer_path, test });
    Ok(found.sorted_by_key(|found| found.test.input.len()).collect())
}

/// The path of a file from `folder`, with `/` in it.
pub fn name_below(folder: &Path, path: &Path) -> String {
    path.strip_prefix(folder).unwrap_or(path).iter().map(|it| it.to_string_lossy()).join("/")
}

/// Every file below `folder`, but for hidden ones.
pub fn files_below(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    list(folder, &mut Vec::new(), &mut files)?;
    Ok(files)
}

/// Whether a file is named as a test's input is. `path` has `/` in it.
pub fn is_an_input(path: &str) -> bool {
    matches!(classify(path), Some((_, Side::Input)))
}

/// Each test's input and answer.
pub fn pairs(folder: &Path) -> Result<Vec<(PathBuf, Option<PathBuf>)>> {
    let name = |path: &Path| name_below(folder, path);
    let mut groups = BTreeMap::<String, Vec<(Side, PathBuf)>>::new();
    for path in files_below(folder)? {
        let is_packed =
            path.extension().is_some_and(|it| ["gz", "bz2", "xz"].map(Some).contains(&it.to_str()));
        ensure!(
            !is_packed
                || path.with_extension("").exists()
                || classify(&name(&path.with_extension(""))).is_none(),
            message!(
                "{path} looks like a test, but is compressed. Unpack it",
                path = path.display()
            )
        );
        if let Some((key, side)) = classify(&name(&path)).filter(|_| !is_a_program(&path)) {
            groups.entry(key).or_default().push((side, path));
        }
    }
    // All tests are held in memory.
    let sizes = groups.values().flatten().flat_map(|(_, path)| fs::metadata(path));
    ensure!(
        sizes.map(|file| file.len()).sum::<u64>() <= MOST_BYTES,
        message!("the tests of {folder} are over the limit of 512 MiB", folder = folder.display())
    );
    groups.into_values().map(pair).try_collect()
}

/// The input and the answer among the files of one test.
fn pair(mut files: Vec<(Side, PathBuf)>) -> Result<(PathBuf, Option<PathBuf>)> {
    files.sort();
    for ((side, one), (next_side, other)) in files.iter().tuple_windows() {
        ensure!(
            side != next_side || read_file(one)? == read_file(other)?,
            message!(
                "{one} and {other} differ, but stand for the same file of one test. Rename one",
                one = one.display(),
                other = other.display()
            )
        );
    }
    let (Side::Input, input) = &files[0] else {
        bail!(message!(
            "{path} looks like a test's answer, but there is no input for it. Add that, in a file that ends in .in, or remove this one",
            path = files[0].1.display()
        ));
    };
    let answer = files.iter().find(|(side, _)| *side != Side::Input);
    Ok((input.clone(), answer.map(|(_, path)| path.clone())))
}

/// What the files of one test have in common, and which of them this is. `path` has `/` in it.
fn classify(path: &str) -> Option<(String, Side)> {
    const SIDE: &str = "(?:(?<input>input|stdin|in|输入)|(?<answer>answer|ans|expected|答案)|output|stdout|out|result|输出)s?";
    static FORMS: LazyLock<[Regex; 5]> = LazyLock::new(|| {
        [
            // `1.in`, `1.in.txt`, `sum.in1` and `sum.in.1`
            format!(r"(?<start>.+\.){SIDE}(?<end>(\.?\d+)?)(\.txt)?"),
            // `input1.txt`, `sample_input_1.txt` and `1_in.txt`
            format!(r"(?<start>(.*[/_ \p{{Han}}-])?){SIDE}(?<end>[_ .-]?\d+)(\.txt|\.dat)?"),
            format!(r"(?<start>.*\d[/_ -]?){SIDE}(?<end>)(\.txt|\.dat)?"),
            // `in/1.txt`
            format!(r"(?<start>(.*/)?){SIDE}(?<end>/[^/.]*\d[^/.]*)(\.txt|\.dat)?"),
            // Other judges' endings for an answer, as in `01.a` and `sum.o1`
            r"(?<start>.+\.)(?<answer>a|sol|ok|res|exp|ou?\d+)(?<end>)".to_owned(),
        ]
        .map(|form| Regex::new(&format!("(?i)^{form}$")).expect("the pattern is valid"))
    });
    pattern!(FOLDER = "(?i)(^|/)(input|in|output|out|answer|ans)s?/");
    let found = FORMS.iter().find_map(|form| form.captures(path))?;
    // Without a number in its name, `app.res` is likelier a project's file than a test's.
    pattern!(USUAL_OR_NUMBERED = r"(?i)\.(in|out|ans)(\.txt)?$|\d");
    USUAL_OR_NUMBERED.find(path)?;
    let side = match (found.name("input"), found.name("answer")) {
        (Some(_), _) => Side::Input,
        (_, Some(_)) => Side::Answer,
        _ => Side::Output,
    };
    // Inputs and answers may be kept in a folder each.
    Some((format!("{}\0{}", FOLDER.replace_all(&found["start"], "$1/"), &found["end"]), side))
}

/// Compilers call a program `a.out`, and a library `.a`.
fn is_a_program(path: &Path) -> bool {
    let mut start = [0; 4];
    let is_read = File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok();
    is_read && [*b"\x7fELF", *b"\xcf\xfa\xed\xfe", *b"MZ\x90\0", *b"!<ar"].contains(&start)
}

/// `above` holds the real paths of the folders around this one, to which a link may lead back.
fn list(folder: &Path, above: &mut Vec<PathBuf>, files: &mut Vec<PathBuf>) -> Result<()> {
    let cannot_read = || message!("cannot read {path}", path = folder.display());
    let real = folder.canonicalize().with_context(cannot_read)?;
    if above.iter().any(|known| known.starts_with(&real)) {
        return Ok(());
    }
    above.push(real);
    for entry in fs::read_dir(folder).with_context(cannot_read)? {
        let (name, path) = entry.map(|entry| (entry.file_name(), entry.path()))?;
        if name.as_encoded_bytes().starts_with(b".") || name == "__MACOSX" {
            continue;
        }
        if path.is_dir() {
            list(&path, above, files)?;
        } else if path.is_file() || !path.exists() {
            // A link that leads nowhere is kept, so that a lost test is reported.
            files.push(path);
        }
        ensure!(
            files.len() <= MOST_FILES,
            message!("a problem's folder may hold up to {most} files", most = MOST_FILES)
        );
    }
    above.pop();
    Ok(())
}

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;

    use super::*;

    #[test]
    fn each_way_of_naming_tests_pairs_them() {
        for (input, answer) in [
            ("a/1.in", "a/1.out"),
            ("1.IN.txt", "1.ans"),
            ("sum.in2", "sum.out2"),
            ("input1.txt", "output1.txt"),
            ("sample_input_1.txt", "sample_output_1.txt"),
            ("test1_in.txt", "test1_out.txt"),
            ("sum.in.2", "sum.out.2"),
            ("样例输入2.txt", "样例输出2.txt"),
            ("2.stdin", "2.stdout"),
            ("2.in", "2.sol"),
            ("3/input.txt", "3/output.txt"),
            ("in/case1.txt", "out/case1.txt"),
            ("data/inputs/1.in", "data/outputs/1.out"),
        ] {
            let (input, answer) = (classify(input).unwrap(), classify(answer).unwrap());
            assert_eq!((input.0, input.1), (answer.0, Side::Input));
            assert_ne!(answer.1, Side::Input);
        }
        // These are not paired, but are not passed over either.
        assert!(["02.a", "sum.o2", "result2.txt"].iter().all(|it| classify(it).is_some()));
        for other in
            ["main1.txt", "input.txt", "about2.txt", "in1.cpp", "out/Main.class", "app.res"]
        {
            assert_eq!(classify(other), None, "{other}");
        }
    }
}
