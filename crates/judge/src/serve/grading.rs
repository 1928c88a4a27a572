//! Finding who is in a download, and grading them.

use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};
use std::thread;

use anyhow::{Context, Result, anyhow, ensure};
use clap::ValueEnum;
use common::language::spoken;
use common::text::visible;
use itertools::Itertools;
use serde_json::{Value, json};

use super::jobs::PageJob;
use super::learning::named;
use super::upload::Upload;
use crate::class::results::Feedback;
use crate::class::{self, Grader, Person, Presence, RollCall, Weights, private_seed, read_roster};
use crate::exam::Settings;
use crate::files::{Scratch, zipped};
use crate::model::{Language, Problem, Progress};
use crate::package;
use crate::problems::folder::Need;
use crate::render::disclosure::Disclosure;
use crate::render::{class_files, pages};

/// The fields of the form that have files.
pub const FILES: &[&str] = &["package", "download", "roster"];

/// What the teacher has given.
pub struct Assigned<'a> {
    job: &'a PageJob,
    upload: &'a Upload,
    problems: Vec<&'a Problem>,
    download: &'a Path,
    roster: Option<&'a [Person]>,
}

/// Opens what was uploaded, and does `work` with it.
pub fn open(job: &PageJob, upload: &Upload, work: fn(&Assigned<'_>) -> Result<()>) -> Result<()> {
    // Even opening a package may run its programs.
    ensure!(
        job.supervision.is_sandboxed || upload.value("trust").is_some(),
        message!("There is no sandbox here, so nothing is run until you agree to that.")
    );
    let opened = || {
        let is_whole = |path: &PathBuf| path.is_dir() || Language::of_source(path).is_none();
        let download = upload.path("download", is_whole);
        let download = download.context(message!("Drop the class's download first."))?;
        let roster = upload.path("roster", |_| true).map(|path| read_roster(&path)).transpose()?;
        job.follow(Progress::Stage(message!("reading the files")));
        let unpacked = Scratch::new()?;
        let listed = upload.path("package", |_| true).map(|it| package::list(&it, &unpacked));
        let own = listed.transpose()?.into_iter().flatten();
        let own: Vec<_> = own.map(|it| it.open(Need::Scores, &job.supervision)).try_collect()?;
        let ours = upload.value("problems").into_iter().flat_map(|it| it.split(',')).unique();
        let mut problems: Vec<&Problem> = ours.map(named).try_collect()?;
        problems.extend(&own);
        ensure!(!problems.is_empty(), message!("Choose a problem, or drop a package."));
        work(&Assigned { job, upload, problems, download: &download, roster: roster.as_deref() })
    };
    opened().map_err(|error| upload.retold(error))
}

pub fn call_the_roll(class: &Assigned<'_>) -> Result<()> {
    let Assigned { job, upload, problems, download, roster } = class;
    let RollCall { layout, students, left_out } =
        RollCall::of(download, *roster, problems, &job.supervision.cancel)?;
    let student = |Presence { name, is_unlisted, work }| {
        let work = work.into_iter().map(|it| match it {
            Ok(files) => json!({ "files": visible(&files.join(", ")) }),
            Err((standing, note)) => {
                json!({ "lack": standing.title().to_string(), "note": visible(&note.to_string()) })
            }
        });
        json!({ "name": visible(&name), "isUnlisted": is_unlisted, "work": work.collect_vec() })
    };
    let readings = problems.iter().flat_map(|it| &it.marking).map(|it| &it.summary);
    let names = problems.iter().flat_map(|Problem { about, .. }| {
        [about.wording(spoken()).title.as_str()]
            .into_iter()
            .chain(about.ids.first().copied())
            .chain(about.stems.first().map(String::as_str))
    });
    let naming = (problems.len() > 1).then(|| {
        message!(
            "A file's name or folder must say which problem it answers, by a word such as: {names}. If one does not, rename it and drop the download again.",
            names = names.unique().join(", ")
        )
    });
    let readings = [&layout].into_iter().chain(readings).chain(&naming);
    let roll: Value = json!({
        "problems": problems.iter().map(|it| it.about.title(spoken())).collect_vec(),
        "readings": readings.map(|it| upload.with_own_names(&it.to_string())).collect_vec(),
        "students": students.into_iter().map(student).collect_vec(),
        "leftOut": left_out.iter().map(|it| visible(it)).collect_vec(),
    });
    job.send("roll", roll);
    Ok(())
}

/// Sends each page as it is made, and then all the results as one zip.
pub fn grade(class: &Assigned<'_>) -> Result<()> {
    let Assigned { job, upload, problems, download, roster } = class;
    let level = upload.value("feedback").map(|it| Disclosure::from_str(it, false)).transpose();
    let level = level.map_err(|words| anyhow!(words))?.unwrap_or(Disclosure::Fix);
    let weights = upload.value("weights").map(str::parse::<Weights>).transpose();
    let weights = weights
        .map_err(|_| message!("Give every problem a weight, or none. They must not all be 0."))?;
    let seed = private_seed::get()?;
    let settings = |it| class::settings(Settings::of(it, job.supervision.clone()), seed);

    let files = Mutex::new(Vec::new());
    let keep = |name: String, bytes: Vec<u8>| {
        if name.ends_with(".html") {
            job.send("page", json!({ "name": name, "html": String::from_utf8_lossy(&bytes) }));
        }
        files.lock().unwrap_or_else(PoisonError::into_inner).push((name, bytes));
    };
    let deliver = |it: &[Feedback<'_>]| {
        pages::student(it, level).map(|page| keep(it[0].row.page.clone(), page.into()))
    };
    let grader = Grader {
        problems: &problems.iter().map(|&it| (it, settings(it))).collect_vec(),
        roster: *roster,
        weights: weights.as_ref(),
        jobs: thread::available_parallelism().map_or(1, NonZero::get),
        finds_causes: upload.value("scores-only").is_none(),
        fix_time: Some(class::FIX_TIME),
        progress: &|it| job.follow(it),
        cancel: &job.supervision.cancel,
        deliver: &deliver,
    };
    job.follow(Progress::Stage(message!("making the tests")));
    class_files(&grader.grade(download)?)?.into_iter().for_each(|(name, bytes)| keep(name, bytes));
    let mut files = files.into_inner().unwrap_or_else(PoisonError::into_inner);
    files.sort();
    job.send("zip", hex::encode(zipped(&files)?));
    Ok(())
}
