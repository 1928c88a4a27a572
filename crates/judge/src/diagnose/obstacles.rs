//! Why a source does not build, in one sentence on the line and what to change.

use anyhow::Result;
use common::text::clipped;

use super::{labels, windows_only};
use crate::files::Source;
use crate::model::{Diagnosis, Language, Message};
use crate::syntax::Syntax;
use crate::toolchain::{Plan, Remark, is_old, remarks};

pub fn obstacle(source: &Source, complaint: &str) -> Option<Diagnosis> {
    encoding(source, complaint)
        .or_else(|| full_width(source))
        .or_else(|| windows_only::refused(source, complaint))
        .or_else(|| huge_array(complaint))
        .or_else(|| out_of_the_sandbox(complaint))
        .or_else(|| first_error(source, complaint))
}

fn encoding(source: &Source, complaint: &str) -> Option<Diagnosis> {
    // Other languages are built from a copy in UTF-8, if a byte order mark names the encoding.
    let is_python = source.language == Language::Python;
    if is_python && source.encoding.name().starts_with("UTF-16") || source.text.contains('\0') {
        let advice =
            message!("The file is saved as UTF-16, which compilers cannot read: save it as UTF-8.");
        return Some(Diagnosis::new(labels::SOURCE_IN_UTF_16, advice));
    }
    let bad = str::from_utf8(&source.bytes).err()?.valid_up_to();
    let line = 1 + source.bytes[..bad].iter().filter(|&&byte| byte == b'\n').count();
    let advice = message!("This text is not UTF-8 (GBK, perhaps): save the file as UTF-8.");
    let is_blamed = ["decode", "UTF-8", "utf-8"].iter().any(|it| complaint.contains(it));
    (is_blamed && is_python)
        .then(|| Diagnosis::new(labels::SOURCE_NOT_UTF_8, advice).at(Some(line)))
}

/// What a Chinese input method or a web page puts in place of ASCII.
fn full_width(source: &Source) -> Option<Diagnosis> {
    let plain = |character: char| match character {
        '！'..='～' => char::from_u32(u32::from(character) - u32::from('！') + u32::from('!')),
        '“' | '”' => Some('"'),
        '‘' | '’' => Some('\''),
        '。' => Some('.'),
        '、' => Some('\\'),
        '【' => Some('['),
        '】' => Some(']'),
        '《' => Some('<'),
        '》' => Some('>'),
        '—' | '–' | '−' => Some('-'),
        '\u{3000}' | '\u{a0}' => Some(' '),
        _ => None,
    };
    let code = source.code();
    let mut characters =
        (1..).zip(code.lines()).flat_map(|(line, text)| text.chars().map(move |it| (line, it)));
    let (line, found, plain) =
        characters.find_map(|(line, found)| Some((line, found, plain(found)?)))?;
    let advice = match plain {
        ' ' => message!(
            "This has a full-width or no-break space, which only looks like a space. Type the line's spaces again, with the input method in English."
        ),
        _ => message!(
            "`{found}` is a full-width character. Type `{plain}` instead, with the input method in English."
        ),
    };
    Some(Diagnosis::new(labels::FULL_WIDTH_PUNCTUATION, advice).at(Some(line)))
}

/// A note for a source that an old compiler refuses, though nothing is wrong with its grammar.
pub fn old_compiler(source: &Source, plan: &Plan) -> Result<Option<Message>> {
    let is_well_formed =
        || Syntax::parse(&source.text, source.language).is_some_and(|it| !it.has_errors);
    Ok((is_old(source.language, plan)? && is_well_formed()).then(|| {
        message!(
            "The compiler here is an old one. If the error is about a part of C++17 or later, a judge with a newer compiler may build the program."
        )
    }))
}

fn huge_array(complaint: &str) -> Option<Diagnosis> {
    let advice = if complaint.contains("File size limit") {
        message!(
            "The program's file would be over the limit of 128 MiB. A large array with a starting \
             value, as in `= 1` in braces, is stored whole: set its values in `main` instead."
        )
    } else if complaint.contains("relocation truncated")
        || complaint.contains("exceeds maximum object size")
    {
        message!(
            "The global arrays take more than 2 GiB. Make them no larger than the limits need."
        )
    } else {
        return None;
    };
    Some(Diagnosis::new(labels::HUGE_ARRAY, advice))
}

fn out_of_the_sandbox(complaint: &str) -> Option<Diagnosis> {
    let error = remarks(complaint).find(|remark| remark.text.contains("Permission denied"))?;
    let advice = message!(
        "The compiler may read only the headers beside the source, and those on its include paths. \
         Put this file beside the source, and include it by its name alone."
    );
    Some(Diagnosis::new(labels::DOES_NOT_COMPILE, advice).at(Some(error.line)))
}

fn first_error(source: &Source, complaint: &str) -> Option<Diagnosis> {
    let (line, advice) = match source.language {
        Language::Python => {
            let line = complaint.split_once("\", line ")?.1.lines().next()?.parse().ok()?;
            (line, start_here(complaint.lines().last()?))
        }
        Language::Rust => {
            let place = complaint.split_once(" --> ")?.1.lines().next()?;
            (place.rsplit(':').nth(1)?.parse().ok()?, start_here(complaint.lines().next()?))
        }
        _ => {
            let name = source.path.display().to_string();
            let is_ours = |it: &Remark<'_>| it.file == name || source.language == Language::Java;
            let error = remarks(complaint).find(|remark| remark.is_error).filter(is_ours)?;
            let advice = match error.clashing_name() {
                Some(name) => message!(
                    "The name `{name}` is already taken, here or by a library. Give yours another."
                ),
                None => start_here(error.text),
            };
            (error.line, advice)
        }
    };
    Some(Diagnosis::new(labels::DOES_NOT_COMPILE, advice).at(Some(line)))
}

fn start_here(error: &str) -> Message {
    message!(
        "Mend the first error first, here or just before: {error}",
        error = clipped(error.trim(), 160)
    )
}
