//! One student's mark on one problem, from the versions that they handed in.

use anyhow::Result;
use common::text::clipped;
use itertools::Itertools;

use super::assignment::{Assignment, Marks};
use super::choice::{Lack, Reason, listed};
use super::ownership::Student;
use super::version::Version;
use crate::exam::Settings;
use crate::model::{Cancel, Culprit, Message, Verdict};

/// The version that counts.
pub struct Submission {
    pub version: Version,
    pub marks: Marks,
    /// The places of the other versions among the student's files.
    pub superseded: Vec<usize>,
    pub note: Option<Message>,
}

/// Only a fault that would spoil every row is an error.
pub fn settle(
    student: &Student,
    mut versions: Vec<Version>,
    assignment: &Assignment<'_>,
    settings: &Settings,
) -> Result<Result<Submission, Lack>> {
    let path = |version: &Version| student.files[version.file].entry.path();
    let cancel = &settings.supervision.cancel;
    versions.sort_by_key(|version| version.claim);
    let mut all: Vec<Marks> = Vec::new();
    for version in &versions {
        // Nothing can beat the likeliest file if it has full marks.
        if version.claim != versions[0].claim && all[0].score >= assignment.full {
            break;
        }
        let is_a_copy =
            |it: &Version| it.source.bytes == version.source.bytes && it.parts == version.parts;
        let earlier = versions.iter().position(is_a_copy).and_then(|first| all.get(first)).cloned();
        match earlier.map_or_else(|| assignment.mark(&version.source, settings), Ok) {
            Ok(marks) => all.push(marks),
            Err(error) => return Ok(Err(unjudged(&tolerate(error, cancel)?, path(version)))),
        }
    }

    let best = all.iter().map(|marks| marks.score).max();
    let rivals = || versions.iter().zip(&all).filter(|(it, _)| it.claim == versions[0].claim);
    if rivals().any(|(_, marks)| Some(marks.score) != best) {
        let scores =
            versions.iter().zip(&all).map(|(it, marks)| format!("{} ({})", path(it), marks.score));
        let note = message!(
            "Several files could be the answer, and their scores differ: {files}",
            files = listed(scores)
        );
        return Ok(Err(Lack { reason: Reason::Doubtful, file: None, note }));
    }
    let mut entries = student.files.iter().map(|file| &file.entry);
    if let Some(unread) =
        entries.find(|entry| best < Some(assignment.full) && entry.may_hide_a_source())
    {
        let note = message!(
            "{file} scores {score}, but the answer may be in {unread}, which could not be opened.",
            file = path(&versions[0]),
            score = all[0].score,
            unread = unread.path()
        );
        return Ok(Err(Lack { reason: Reason::Doubtful, file: None, note }));
    }
    let chosen = rivals().position(|(_, marks)| marks.verdict == Verdict::Accepted).unwrap_or(0);
    let note = (versions.len() > 1).then(|| {
        message!(
            "This was chosen from several files: {files}",
            files = listed(versions.iter().map(path))
        )
    });
    let version = versions.remove(chosen);
    let superseded = versions.iter().map(|version| version.file).collect_vec();
    Ok(Ok(Submission { version, marks: all.swap_remove(chosen), superseded, note }))
}

/// `error` again, if it is no matter of this one program.
pub fn tolerate(error: anyhow::Error, cancel: &Cancel) -> Result<anyhow::Error> {
    if cancel.is_set() || Culprit::Reference.caused(&error) { Err(error) } else { Ok(error) }
}

fn unjudged(error: &anyhow::Error, file: String) -> Lack {
    // The checker's error quotes a test, and the student reads this note too.
    if Culprit::Checker.caused(error) {
        let note = message!(
            "The problem's checker failed on the output of {file}. `judge test` shows how."
        );
        return Lack { reason: Reason::Doubtful, file: Some(file), note };
    }
    let note =
        message!("{file} was not graded: {reason}.", reason = clipped(&format!("{error:#}"), 300));
    Lack { reason: Reason::Unsupported, file: Some(file), note }
}
