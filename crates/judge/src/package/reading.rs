//! Finding the problems in a folder, a zip or a file, and telling which judge they are for.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use common::text::visible;
use itertools::Itertools;

use super::files::{OtherKeys, PackageFolder, ReadLater};
use super::{fps, hydro, kattis, lemon, luogu, polygon};
use crate::files::{Scratch, unpack};
use crate::infer;
use crate::model::{Problem, Worded};
use crate::problems::folder::{
    self, MANIFEST, Need, Packaged, files_below, is_an_input, name_below,
};
use crate::process::Supervision;

/// How many folders may stand between a contest and its problems.
const DEEPEST: usize = 3;
/// The settings of judges that are not read here: UOJ, SYZOJ, DMOJ, QDUOJ and Vijos.
const FOREIGN: [&str; 5] = ["problem.conf", "data.yml", "init.yml", "info", "config.ini"];

/// A problem that has been found, and not yet read. Another in its contest may be refused.
pub struct Listed {
    pub name: String,
    folder: PackageFolder,
    /// `None` for a folder of our own kind.
    read: Option<ReadLater>,
    /// A folder above it whose `problem.toml` can be meant for no other problem.
    outer: Option<PathBuf>,
}

type ReadFolder = fn(&PackageFolder) -> Result<Packaged>;

/// Whether `path` could name some problems, or one of a contest's.
pub fn is_a_problem(path: &Path) -> bool {
    let is_a_package = |file: &Path| file.is_file() && ending(file).is_some();
    let holds_a_contest = |folder: &Path| {
        let mut entries = folder.read_dir().into_iter().flatten().flatten();
        entries.any(|entry| matches!(ending(&entry.path()), Some("cdf" | "xml")))
    };
    let is_in_one = || path.parent().is_some_and(|it| is_a_package(it) || holds_a_contest(it));
    path.is_dir() || is_a_package(path) || !path.exists() && is_in_one()
}

fn ending(path: &Path) -> Option<&'static str> {
    let ending = path.extension()?;
    ["zip", "kpp", "xml", "cdf"].into_iter().find(|known| ending.eq_ignore_ascii_case(known))
}

/// The problems at `path`. `CONTEST/NAME` is one of several, and so is `CONTEST/NUMBER`. A zip is
/// unpacked in `scratch`.
pub fn list(path: &Path, scratch: &Scratch) -> Result<Vec<Listed>> {
    let Some((contest, wanted)) = path.parent().zip(path.file_name()).filter(|_| !path.exists())
    else {
        return list_all(path, scratch);
    };
    let mut all = list_all(contest, scratch)?;
    let number = wanted.to_str().and_then(|it| it.parse::<usize>().ok()?.checked_sub(1));
    let place =
        all.iter().position(|it| wanted == &*it.name).or(number.filter(|&it| it < all.len()));
    let place = place.with_context(|| {
        message!(
            "{contest} has no problem {name}. It has: {names}",
            contest = contest.display(),
            name = wanted.display(),
            names = Listed::names(&all)
        )
    })?;
    Ok(vec![all.swap_remove(place)])
}

fn list_all(path: &Path, scratch: &Scratch) -> Result<Vec<Listed>> {
    let whole = path
        .canonicalize()
        .with_context(|| message!("cannot read {path}", path = path.display()))?;
    let name = if path.is_dir() { whole.file_name() } else { path.file_stem() };
    let name = visible(&name.unwrap_or("problem".as_ref()).to_string_lossy());
    let (above, file) =
        (path.with_file_name(""), path.file_name().unwrap_or_default().to_string_lossy());
    let beside = || PackageFolder::new(&above, &above);
    let mut found = match ending(path).filter(|_| !path.is_dir()) {
        None => or_plain(PackageFolder::new(path, path)?, &name, false)?,
        Some("cdf") => contest(&beside()?, lemon::tasks(&beside()?, &file)?, None),
        Some("xml") if polygon::is_at(&beside()?) && file == polygon::FILE => {
            return list_all(&Path::new(".").join(above), scratch);
        }
        Some("xml") => contest(&beside()?, fps::items(&beside()?, &file)?, Some(&name)),
        Some(_) => {
            let real = scratch.path().join("package");
            unpack(path, &real)
                .with_context(|| message!("cannot read {path} as a zip", path = path.display()))?;
            let folder = PackageFolder::new(&real, path)?;
            or_plain(folder.clone(), &name, true).map_err(|error| retold(error, &folder))?
        }
    };
    ensure!(!found.is_empty(), message!("{path} holds no problem", path = path.display()));
    if let [only] = &mut found[..]
        && only.outer.is_none()
    {
        only.outer = Some(if path.is_dir() { path.to_owned() } else { above });
    }
    Ok(found)
}

/// The packages in `folder`, or else itself as a folder of tests.
fn or_plain(mut folder: PackageFolder, name: &str, is_a_zip: bool) -> Result<Vec<Listed>> {
    while is_a_zip
        && let [only] = &folder.names("")?[..]
        && folder.has_folder(only)
        && !["testdata", "data"].contains(&only.as_str())
    {
        folder = folder.join(only);
    }
    let found = packages(&folder, name, 0, false)?;
    if !found.is_empty() {
        return Ok(found);
    }
    let is_luogus = is_a_zip && !folder.has(MANIFEST) && has_tests(&folder)?;
    let read = is_luogus.then(|| reader(&folder, luogu::read));
    Ok(vec![Listed { name: name.to_owned(), folder, read, outer: None }])
}

fn reader(folder: &PackageFolder, read: ReadFolder) -> ReadLater {
    let folder = folder.clone();
    Box::new(move || read(&folder))
}

fn has_tests(folder: &PackageFolder) -> Result<bool> {
    Ok(folder.names("")?.iter().any(|name| is_an_input(name)))
}

/// If there is only one problem, it is called `name`. In a folder that `is_ours`, by a `problem.toml`
/// in it or above it, only a sure sign makes a package.
fn packages(
    folder: &PackageFolder,
    name: &str,
    depth: usize,
    is_ours: bool,
) -> Result<Vec<Listed>> {
    let (names, is_ours) = (folder.names("")?, is_ours || folder.has(MANIFEST));
    let with_ending = |wanted| names.iter().filter(move |it| ending(it.as_ref()) == Some(wanted));
    match with_ending("cdf").at_most_one() {
        Ok(Some(file)) => return Ok(contest(folder, lemon::tasks(folder, file)?, None)),
        Ok(None) => {}
        Err(mut files) => bail!(message!(
            "{path} holds several contests: {files}. Name one of those files",
            path = folder.at(""),
            files = visible(&files.join(", "))
        )),
    }
    if let Some(read) = recognise(folder, is_ours)? {
        let (name, read) = (name.to_owned(), Some(reader(folder, read)));
        return Ok(vec![Listed { name, folder: folder.clone(), read, outer: None }]);
    }
    if has_tests(folder)? {
        if !is_ours && depth == 0 {
            folder.refuse_near_names(&hydro::CONFIGS)?;
        }
        return Ok(Vec::new());
    }
    let mut items = Vec::new();
    for file in with_ending("xml").filter(|it| !is_ours && fps::is_in(folder, it)) {
        items.extend(fps::items(folder, file)?);
    }
    let mut found = contest(folder, items, Some(name));
    let mut others = Vec::new();
    for inner in names.iter().filter(|it| depth < DEEPEST && folder.has_folder(it)) {
        // A teacher's own folder may link to tests that are kept elsewhere.
        let (is_a_link, child) = (folder.real.join(inner).is_symlink(), folder.join(inner));
        match if is_a_link {
            Vec::new()
        } else {
            packages(&child, &visible(inner), depth + 1, is_ours)?
        } {
            none if none.is_empty() => others.push(child),
            some => found.extend(some),
        }
    }
    for other in others.iter().filter(|_| !found.is_empty()) {
        let files = files_below(&other.real)?;
        if !files.iter().any(|file| is_an_input(&name_below(&other.real, file))) {
            continue;
        }
        // The packages are then only some of a folder's files.
        if is_ours {
            return Ok(Vec::new());
        }
        bail!(message!(
            "{path} holds packages, and in {other} tests that belong to none. Name each problem on its own",
            path = folder.at(""),
            other = other.at("")
        ));
    }
    if let [only] = &mut found[..]
        && only.outer.is_none()
    {
        only.name = name.to_owned();
        only.outer = folder.has(MANIFEST).then(|| folder.real.clone());
    }
    Ok(found)
}

/// The reader for a folder that is one problem's package.
fn recognise(folder: &PackageFolder, is_ours: bool) -> Result<Option<ReadFolder>> {
    let config = hydro::CONFIGS.into_iter().find(|name| folder.has(name));
    let keys = match config.map(|name| folder.yaml::<OtherKeys>(name)) {
        Some(Err(_)) if is_ours => None,
        keys => keys.transpose()?,
    };
    let names_files = keys.as_ref().is_some_and(|keys| keys.keys().any(|key| key.contains('.')));
    Ok(Some(match () {
        () if polygon::is_at(folder) => polygon::read,
        () if kattis::is_at(folder) => kattis::read,
        () if names_files => luogu::read,
        () if hydro::is_at(folder, keys.as_ref()) => hydro::read,
        () if is_ours => return Ok(None),
        () if luogu::has_a_program(folder) && has_tests(folder)? => luogu::read,
        () if keys.is_some_and(|keys| !keys.is_empty()) => hydro::read,
        () => {
            match FOREIGN.iter().chain(&["problem.yaml"]).find(|it| folder.real.join(it).is_file())
            {
                None => return Ok(None),
                Some(file) => bail!(message!(
                    "{path} holds the settings of a judge that is not known here, or its tests are missing. To use the tests alone, put a problem.toml beside it",
                    path = folder.at(file)
                )),
            }
        }
    }))
}

/// The problems of one file. If there is only one, it may be called `alone`.
fn contest(
    folder: &PackageFolder,
    all: Vec<(String, ReadLater)>,
    alone: Option<&str>,
) -> Vec<Listed> {
    let counts = all.iter().map(|(name, _)| name.clone()).counts();
    let alone = alone.filter(|_| all.len() == 1);
    let listed = |(number, (name, read)): (usize, (String, ReadLater))| {
        let name = match alone {
            Some(alone) => alone.to_owned(),
            None if name.is_empty() || counts[&name] > 1 => format!("{name} {number}"),
            None => name,
        };
        let name = visible(&name.trim().replace(['/', '\\'], " "));
        Listed {
            name,
            folder: folder.clone(),
            read: Some(read),
            outer: Some(folder.real.clone()).filter(|_| counts.len() == 1),
        }
    };
    (1..).zip(all).map(listed).collect()
}

impl Listed {
    pub fn open(self, need: Need, supervision: &Supervision) -> Result<Problem> {
        let Self { name, folder, read, outer } = self;
        let open = || {
            let Some(read) = read else {
                let mut problem =
                    infer::finish(folder::open(&folder.real, need, supervision)?, need)?;
                if problem.about.wording.title == problem.about.name {
                    problem.about.wording.title.clone_from(&name);
                }
                (problem.about.source, problem.about.name) = (name.clone(), name);
                return Ok(problem);
            };
            let mut package = read()?;
            package.beside =
                package.beside.into_iter().chain(outer).find(|it| it.join(MANIFEST).exists());
            if package.about.wording.title.trim().is_empty() {
                package.about.wording.title.clone_from(&name);
            }
            (package.about.source, package.about.name) = (name.clone(), name);
            // In `A 求和`, each part is a name of the problem.
            pattern!(CODED = r"^([A-Za-z][0-9]{0,5})[ ._-]+(.+)$");
            let parts = CODED
                .captures(&package.about.name)
                .map(|it| it.extract::<2>().1.map(str::to_owned));
            package.about.stems.extend(parts.into_iter().flatten());
            infer::finish(folder::open_package(package, need, supervision)?, need)
        };
        open().map_err(|error| retold(error, &folder))
    }

    /// The first few.
    pub fn names(all: &[Self]) -> String {
        all.iter().map(|it| it.name.as_str()).take(20).chain(all.get(20).map(|_| "…")).join(", ")
    }
}

/// `error`, with the zip's name in place of the folder that it was unpacked in.
fn retold(error: anyhow::Error, folder: &PackageFolder) -> anyhow::Error {
    if folder.real == folder.shown {
        return error;
    }
    let text = Worded::of(error).0;
    Worded(text.replace(&*folder.real.to_string_lossy(), &folder.at(""))).into()
}
