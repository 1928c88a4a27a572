//! A program that looks for its input, or leaves its output, in the wrong place.

use common::text::clipped;

use super::finding::Conclusion;
use super::labels;
use super::subject::Subject;
use crate::model::{Diagnosis, Label, Message};
use crate::process::Trial;
use crate::toolchain::Executable;

pub(super) fn trouble(subject: Subject<'_>, trials: &[Trial]) -> Option<Conclusion> {
    let files = &subject.program.file_io;
    if files.is_standard() {
        return unasked(subject, trials);
    }
    let (id, advice) = with_file_io(files.output.as_ref()?, files.input.as_ref()?, trials)?;
    Some(Conclusion { diagnoses: vec![Diagnosis::new(id, advice)], ..Conclusion::default() })
}

fn with_file_io(wanted: &str, input: &str, trials: &[Trial]) -> Option<(Label, Message)> {
    if !trials.iter().all(|trial| trial.run.output.is_empty()) {
        return None;
    }
    let run = &trials.first()?.run;
    Some(match (run.files.iter().any(|file| file == wanted), run.files.first()) {
        (true, _) if run.printed_in_vain => (
            labels::PRINTS_OUTSIDE_THE_FILE,
            message!(
                "It makes {wanted} but leaves it empty: the answer goes to the screen. Open the file \
                 before the first print, and print to it."
            ),
        ),
        (false, Some(written)) => (
            labels::WRONG_FILE_NAME,
            message!(
                "It wrote {written}, but the judge reads {wanted}. The name must be exactly that.",
                written = clipped(written, 60)
            ),
        ),
        (false, None) if run.stderr.is_empty() => (
            labels::OPENS_NO_FILES,
            message!(
                "It writes no file. With file I/O it must read {input} and write {wanted}, and the \
                 screen is ignored."
            ),
        ),
        _ => return None,
    })
}

/// A call of `freopen` counts only if the runs show that it took effect.
fn unasked(subject: Subject<'_>, trials: &[Trial]) -> Option<Conclusion> {
    let (program, run) = (subject.program, &trials.first()?.run);
    let is_deaf = trials.iter().all(|trial| trial.run.output == run.output);
    if !is_deaf || trials.iter().all(Trial::is_accepted) {
        return None;
    }
    let name = run.files.iter().find_map(|file| file.strip_suffix(".out"));
    let misses_a_file = ["FileNotFound", "NoSuchFile", "No such file"]
        .iter()
        .any(|words| run.stderr.contains(words) && !program.stays_here);
    let reopens = || {
        let opens_nothing_else = subject.source.is_some_and(|(source, _)| {
            source.language.is_c_family() && source.line_with("fopen").is_none()
        });
        let calls_freopen = || Executable::inspect(program.command[0].as_ref()).calls("freopen");
        (opens_nothing_else || !run.files.is_empty()) && calls_freopen()
    };
    if name.is_none() && !misses_a_file && !reopens() {
        return None;
    }
    let fact = message!("It works with files, but this judge uses standard input and output.");
    let remedy = if subject.problem.marking.is_some() {
        message!("The program opens files (freopen or the like): remove that.")
    } else {
        message!(
            "The program opens files (freopen or the like): remove that or put it inside `#ifndef \
         ONLINE_JUDGE`, or pass `--file-io {name}` to serve {name}.in and {name}.out.",
            name = clipped(name.unwrap_or("NAME"), 40)
        )
    };
    let diagnoses = vec![Diagnosis::new(labels::OPENS_FILES, fact)];
    Some(Conclusion { diagnoses, warnings: vec![remedy] })
}
