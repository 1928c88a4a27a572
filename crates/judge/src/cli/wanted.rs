//! A PROBLEM on the command line, and opening it.

use std::ops::Deref;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, bail};
use common::cli::tell;
use common::explain::Tint;
use itertools::join;

use super::console::catch_interrupts;
use crate::files::Scratch;
use crate::model::{About, Language, Message, Problem};
use crate::package::{self, Listed};
use crate::problems;
use crate::problems::folder::Need;
use crate::process::Supervision;

#[derive(Clone)]
pub enum Wanted {
    Ours(&'static Arc<Problem>),
    /// A folder or a package, which may hold several problems.
    Own(PathBuf),
    /// The source of a right program.
    Right(PathBuf),
}

/// Dropping it removes what was unpacked and built for it.
pub struct Opened {
    problem: Arc<Problem>,
    _unpacked: Option<Arc<Scratch>>,
}

impl From<Problem> for Opened {
    fn from(problem: Problem) -> Self {
        Self { problem: problem.into(), _unpacked: None }
    }
}

impl Deref for Opened {
    type Target = Problem;

    fn deref(&self) -> &Problem {
        &self.problem
    }
}

impl Wanted {
    pub fn path(&self) -> Option<&Path> {
        if let Self::Own(path) = self { Some(path) } else { None }
    }

    pub fn open_all(&self, need: Need, supervision: &Supervision) -> Result<Vec<Opened>> {
        self.open(need, supervision, |_, all| Ok(all))
    }

    /// Of a contest, it takes the problem that the `source` is named after.
    pub fn open_one(
        &self,
        source: Option<&Path>,
        need: Need,
        supervision: &Supervision,
    ) -> Result<Opened> {
        let choose = |path: &Path, mut all: Vec<Listed>| {
            let stem = source.and_then(Path::file_stem).unwrap_or_default();
            let place =
                all.iter().position(|it| all.len() == 1 || stem.eq_ignore_ascii_case(&it.name));
            let place = place.with_context(|| {
                message!(
                    "{path} holds several problems: {names}. Name one, as in {example}",
                    path = path.display(),
                    names = Listed::names(&all),
                    example = path.join(&all[0].name).display()
                )
            })?;
            Ok(vec![all.swap_remove(place)])
        };
        Ok(self.open(need, supervision, choose)?.swap_remove(0))
    }

    fn open(
        &self,
        need: Need,
        supervision: &Supervision,
        choose: impl FnOnce(&Path, Vec<Listed>) -> Result<Vec<Listed>>,
    ) -> Result<Vec<Opened>> {
        let path = match self {
            Self::Ours(problem) => {
                return Ok(vec![Opened { problem: Arc::clone(problem), _unpacked: None }]);
            }
            Self::Own(path) => path,
            Self::Right(path) => bail!(message!(
                "only `judge test` takes a right program for a problem. To make a folder of it, run: judge test {path} YOURS --statement STATEMENT --save FOLDER",
                path = path.display()
            )),
        };
        catch_interrupts()?;
        let scratch = Arc::new(Scratch::new()?);
        let open = |listed: Listed| {
            let problem = listed.open(need, supervision)?;
            problem.marking.iter().for_each(|it| tell(&Tint::Faint.on(&it.summary).to_string()));
            Ok(Opened { problem: problem.into(), _unpacked: Some(scratch.clone()) })
        };
        choose(path, package::list(path, &scratch)?)?.into_iter().map(open).collect()
    }
}

/// The name of one of the ten beats a folder's.
pub fn problem(name: &str) -> Result<Wanted, Message> {
    let own = || package::is_a_problem(name.as_ref()).then(|| Wanted::Own(name.into()));
    let is_a_source = Language::of_source(name.as_ref()).is_some() && !Path::new(name).is_dir();
    let right = is_a_source.then(|| Wanted::Right(name.into()));
    pattern!(NUMBER = r"^[A-Za-z ]{0,10}\d{3,}[A-Za-z]?$");
    let way_out = message!(
        "For any other homework, give a right program and the statement: judge test RIGHT YOURS --statement STATEMENT"
    );
    problems::find(name).map(Wanted::Ours).or(right).or_else(own).ok_or_else(|| {
        // A number that is near one of ours is another problem's.
        match problems::nearest(name).filter(|_| !NUMBER.is_match(name)) {
            _ if Path::new(name).is_file() => {
                message!("this is a file. A problem of your own is named by its folder, by its .zip, .xml or .cdf file, or by the source of a right program")
            }
            _ if name.contains(['/', '\\']) => message!("there is no such folder"),
            _ if Path::new(name).extension().is_some_and(|it| it.len() == 3) => message!("there is no such file"),
            Some(near) => {
                let (About { name, ids, .. }, title) = (&near.about, near.about.known_as());
                message!(
                    "there is no such problem. Did you mean {name} ({id}, {title})?",
                    id = ids.join(", ")
                )
            }
            None => message!(
                "there is no such problem. There are: {names}. {way_out}",
                names = join(problems::ALL.iter().map(|it| &it.about.name), ", ")
            ),
        }
    })
}
