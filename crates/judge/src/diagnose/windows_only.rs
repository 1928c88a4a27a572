//! What compilers for Windows take, and judges do not.

use super::labels;
use crate::files::Source;
use crate::model::{Diagnosis, Message};
use crate::syntax::{Role, Syntax};
use crate::toolchain::remarks;

const HEADERS: [&str; 8] =
    ["stdafx.h", "pch.h", "conio.h", "windows.h", "Windows.h", "tchar.h", "iostream.h", "dos.h"];
/// Each, and what to write in its place.
const NAMES: [(&str, &str); 22] = [
    ("scanf_s", "scanf"),
    ("sscanf_s", "sscanf"),
    ("printf_s", "printf"),
    ("sprintf_s", "sprintf"),
    ("gets_s", "fgets"),
    ("strcpy_s", "strcpy"),
    ("strncpy_s", "strncpy"),
    ("strcat_s", "strcat"),
    ("fopen_s", "fopen"),
    ("freopen_s", "freopen"),
    ("__int64", "long long"),
    ("_int64", "long long"),
    ("_tmain", "main"),
    ("getch", "getchar"),
    ("_getch", "getchar"),
    ("getche", "getchar"),
    ("itoa", "sprintf"),
    ("stricmp", "strcasecmp"),
    ("strcmpi", "strcasecmp"),
    ("strlwr", "tolower"),
    ("strupr", "toupper"),
    ("strrev", "reverse"),
];

/// The one that a compiler's `complaint` is about.
pub(super) fn refused(source: &Source, complaint: &str) -> Option<Diagnosis> {
    let header = remarks(complaint).filter(|remark| remark.is_error).find_map(|error| {
        let name = HEADERS.iter().find(|name| error.text.contains(*name))?;
        Some(Diagnosis::new(labels::WINDOWS_HEADER, of_header(name)).at(Some(error.line)))
    });
    let main = complaint.contains("must return 'int'").then(|| {
        let advice =
            message!("`main` must return `int`. Write `int main()` in place of `void main()`.");
        Diagnosis::new(labels::VOID_MAIN, advice).at(source.line_with("main"))
    });
    header.or(main).or_else(|| {
        let mut blamed = NAMES.iter().filter(|(name, _)| complaint.contains(&format!("{name}'")));
        blamed.find_map(|&(name, plain)| {
            let line = source.line_with(name)?;
            Some(Diagnosis::new(labels::WINDOWS_NAME, of_name(name, plain)).at(Some(line)))
        })
    })
}

/// Warnings of those that a C or C++ source has, though it builds here. What stands under an `#if`
/// may be meant for Windows alone.
pub(super) fn let_through(source: &Source) -> Vec<Message> {
    let Some(syntax) = Syntax::parse(&source.text, source.language) else { return Vec::new() };
    let is_own = |name: &str| {
        let declares = |part: &str| ["declarator", "name"].contains(&part);
        syntax.mentions(name).any(|it| declares(it.part()))
    };
    let plain = syntax
        .nodes()
        .filter(|node| !node.ancestors().any(|it| it.kind().starts_with("preproc_if")));
    let (mut warnings, mut seen) = (Vec::new(), Vec::new());
    for node in plain {
        let (text, number) = (node.text(), node.line());
        let header = HEADERS
            .iter()
            .find(|&&it| node.kind() == "system_lib_string" && text.trim_matches(['<', '>']) == it);
        let advice = match (header, NAMES.iter().find(|it| it.0 == text)) {
            (Some(name), _) => of_header(name),
            (_, Some(&(name, plain))) if !is_own(name) => of_name(name, plain),
            _ if node.is(Role::Text) && text.contains("%I64") => of_format(),
            _ => continue,
        };
        if !seen.contains(&advice.to_string()) {
            seen.push(advice.to_string());
            warnings.push(
                message!("Line {number} works here, but not on a judge that runs Linux.")
                    .then(&advice),
            );
        }
    }
    warnings
}

fn of_header(header: &str) -> Message {
    match header {
        "conio.h" => {
            message!("Judges have no `conio.h`. Remove this line, and every `getch()` with it.")
        }
        "iostream.h" => message!(
            "Judges have no `iostream.h`. Include `<iostream>`, and add `using namespace std;`."
        ),
        _ => message!("`{header}` exists only on Windows, and not on a judge. Remove this line."),
    }
}

fn of_name(name: &str, plain: &str) -> Message {
    message!("Only compilers for Windows have `{name}`. Use `{plain}` instead.")
}

pub(super) fn of_format() -> Message {
    message!("`%I64d` works only on Windows. For a `long long`, write `%lld`.")
}
