//! The files of a package. No path in one leads out of it, and none is read past a limit.

use std::cell::Cell;
use std::collections::BTreeMap;
use std::fs;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail, ensure};
use common::text::{clipped, visible};
use itertools::Itertools;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::files::{Element, MOST_BYTES, MOST_FILES, Source, below, read_file, text_of};
use crate::model::{About, Allowance, EntryRules, FileIo, Message, Scoring, Visibility};
use crate::problems::folder::{
    Method, Packaged, PackagedTest, blame, language_of, name_below, pairs,
};

const LONGEST_YAML: u64 = 4 << 20;
pub const LONGEST_XML: u64 = 256 << 20;
const TESTLIB: &str = "testlib.h";

/// The keys of a mapping that its reader does not name.
pub type OtherKeys = BTreeMap<String, Value>;

/// Reads one problem, when it is wanted.
pub type ReadLater = Box<dyn FnOnce() -> Result<Packaged>>;

/// A folder in a package.
#[derive(Clone)]
pub struct PackageFolder {
    pub real: PathBuf,
    /// As the user knows it, which for a zip is below the zip's own name.
    pub shown: PathBuf,
    /// The whole package, with no link in its path.
    boundary: PathBuf,
    /// How many tests have been read through this, and their bytes.
    used: Cell<(usize, u64)>,
}

impl PackageFolder {
    pub fn new(real: &Path, shown: &Path) -> Result<Self> {
        let boundary = Path::new(".").join(real).canonicalize()?;
        Ok(Self { real: real.into(), shown: shown.into(), boundary, used: Cell::default() })
    }

    pub fn join(&self, name: &str) -> Self {
        Self { real: self.real.join(name), shown: self.shown.join(name), ..self.clone() }
    }

    pub fn has(&self, name: &str) -> bool {
        below(name).is_some_and(|name| self.real.join(name).exists())
    }

    pub fn has_folder(&self, name: &str) -> bool {
        self.real.join(name).is_dir()
    }

    /// The path of a file, for a message.
    pub fn at(&self, name: &str) -> String {
        visible(&self.shown.join(name).components().as_path().to_string_lossy())
    }

    fn path(&self, name: &str) -> Result<PathBuf> {
        let leaves = || message!("{path} leads out of the package", path = self.at(name));
        let path = Path::new(".").join(&self.real).join(below(name).with_context(leaves)?);
        let path = path.canonicalize().ok();
        let path =
            path.with_context(|| message!("there is no file {path}", path = self.at(name)))?;
        ensure!(path.starts_with(&self.boundary), leaves());
        Ok(path)
    }

    /// What a folder holds, in order, but for hidden files. A missing folder holds nothing.
    pub fn names(&self, folder: &str) -> Result<Vec<String>> {
        if !Path::new(".").join(&self.real).join(folder).is_dir() {
            return Ok(Vec::new());
        }
        let names = fs::read_dir(self.path(folder)?)?.flatten();
        let names = names.map(|entry| entry.file_name().to_string_lossy().into_owned());
        Ok(names.filter(|name| !name.starts_with('.') && name != "__MACOSX").sorted().collect())
    }

    pub fn read(&self, name: &str, most: u64) -> Result<Vec<u8>> {
        let (path, shown) = (self.path(name)?, self.at(name));
        let file = path.metadata()?;
        ensure!(file.is_file(), message!("there is no file {path}", path = shown));
        ensure!(
            file.len() <= most,
            message!("{path} is over the limit of {most} MiB", path = shown, most = most >> 20)
        );
        read_file(&path)
    }

    /// Enough of a file to tell what it is.
    pub fn start_of(&self, name: &str) -> Option<String> {
        let (path, mut start) = (self.path(name).ok().filter(|it| it.is_file())?, Vec::new());
        fs::File::open(path).ok()?.take(4096).read_to_end(&mut start).ok()?;
        Some(text_of(&start))
    }

    pub fn text(&self, name: &str) -> Result<String> {
        self.read(name, LONGEST_YAML).map(|bytes| text_of(&bytes))
    }

    /// A file that is missing or empty has no keys.
    pub fn yaml<T: DeserializeOwned + Default>(&self, name: &str) -> Result<T> {
        let text = if self.has(name) { self.text(name)? } else { String::new() };
        let keys = serde_saphyr::from_str::<Option<T>>(&text).map_err(|error| {
            let cause = clipped(&error.without_snippet().to_string(), 300);
            message!("cannot read {path}: {cause}", path = self.at(name))
        });
        Ok(keys?.unwrap_or_default())
    }

    pub fn xml(&self, name: &str) -> Result<Element> {
        let text = text_of(&self.read(name, LONGEST_XML)?);
        Element::parse(&text).map_err(|error| blame(&self.shown.join(name), &error))
    }

    /// The files of its tests, paired by their names and in the order of their numbers.
    pub fn pairs(&self) -> Result<Vec<(String, Option<String>)>> {
        let name = |path: PathBuf| name_below(&self.real, &path);
        let all =
            pairs(&self.real)?.into_iter().map(|(input, answer)| (name(input), answer.map(name)));
        Ok(all.sorted_by_cached_key(|(input, _)| by_numbers(input)).collect())
    }

    /// A test that is worth nothing yet. A file that is not named is empty.
    pub fn test(
        &self,
        input: Option<&str>,
        answer: Option<&str>,
        allowance: Allowance,
        method: Method,
    ) -> Result<PackagedTest> {
        let name = input.or(answer).unwrap_or_default().replace('\\', "/");
        let read =
            |name: Option<&str>| name.map_or(Ok(Vec::new()), |it| self.read(it, LONGEST_XML));
        let (input, answer, (count, bytes)) = (read(input)?, read(answer)?, self.used.get());
        let bytes = bytes + (input.len() + answer.len()) as u64;
        self.used.set((count + 1, bytes));
        ensure!(
            count < MOST_FILES && bytes <= MOST_BYTES,
            message!(
                "{path} is over the limit of {count} tests and {size} MiB",
                path = self.at(""),
                count = MOST_FILES,
                size = MOST_BYTES >> 20
            )
        );
        let visibility = Visibility::of(&name);
        Ok(PackagedTest { name, input, answer, visibility, allowance, points: 0.0, method })
    }

    pub fn source(&self, name: &str) -> Result<Source> {
        self.source_from(name, self.read(name, LONGEST_YAML)?)
    }

    /// A source as if it were the file `name`, with the headers that it names.
    pub fn source_from(&self, name: &str, bytes: Vec<u8>) -> Result<Source> {
        let path = self.shown.join(name);
        let source = Source::new(&path, language_of(&path)?, bytes);
        let source = match source.text.replace("<testlib.h>", "\"testlib.h\"") {
            quoted if quoted != source.text => source.with_text(quoted),
            _ => source,
        };
        let beside = |other: &Path| {
            let own = crate::files::normalised(&Path::new(name).with_file_name("").join(other))?;
            let found = self.read(&own.to_string_lossy(), LONGEST_YAML).ok();
            found.or_else(|| other.ends_with(TESTLIB).then(|| self.testlib())?)
        };
        Ok(source.with_companions(Vec::new(), &beside))
    }

    /// Polygon keeps it in `files`. A user may put it beside a zip or an XML file.
    fn testlib(&self) -> Option<Vec<u8>> {
        let own =
            [TESTLIB, "files/testlib.h"].iter().find_map(|it| self.read(it, LONGEST_YAML).ok());
        let shown = Path::new(".").join(&self.shown);
        own.or_else(|| read_file(&shown.ancestors().find(|it| it.is_dir())?.join(TESTLIB)).ok())
    }

    /// Those of some files that are sources in our languages.
    pub fn sources_in(&self, folder: &str) -> Result<Vec<Source>> {
        let names = self.names(folder)?.into_iter();
        Ok(names.flat_map(|name| self.source(&format!("{folder}/{name}"))).collect())
    }

    /// A problem with the usual terms. Its name is given later.
    pub fn problem(
        &self,
        system: &'static str,
        tests: Vec<PackagedTest>,
        scoring: Scoring,
    ) -> Packaged {
        Packaged {
            system,
            path: self.shown.clone(),
            beside: Some(self.real.clone()),
            about: About::default(),
            tests,
            checker: None,
            scoring,
            files: FileIo::default(),
            entry: EntryRules::default(),
            solutions: Vec::new(),
            timing: None,
        }
    }

    /// The error for a `setting` in `file` that would change a mark.
    pub fn refuse(&self, file: &str, setting: impl Into<Message>) -> anyhow::Error {
        let setting: Message = setting.into();
        anyhow!(message!(
            "{path} asks for {setting}. This judge cannot mark that as the package's own would, so it refuses the package",
            path = self.at(file)
        ))
    }

    /// The same, for a key and its value.
    pub fn refuse_key(&self, file: &str, key: &str, value: impl ToString) -> anyhow::Error {
        self.refuse(file, &*format!("`{}`", clipped(&format!("{key}: {}", value.to_string()), 80)))
    }

    /// The same, for a test that has no answer. Tests count from 1, in the order of the file.
    pub fn refuse_unanswered(&self, file: &str, number: usize) -> anyhow::Error {
        self.refuse(file, message!("test {number}, which has no answer"))
    }

    /// Fails if it holds what looks like settings or a checker, under another name than those `used`.
    pub fn refuse_near_names(&self, used: &[&str]) -> Result<()> {
        pattern!(NEAR = r"(?i)^((spj|chk|checker)\.(c|cc|cpp|cxx|py)|config\.ya?ml)(\.txt)?$");
        let mut names = self.names("")?.into_iter();
        let Some(name) = names.find(|it| NEAR.is_match(it) && !used.contains(&it.as_str())) else {
            return Ok(());
        };
        bail!(message!(
            "{path} would not be used under that name or in that place. Luogu takes config.yml and checker.cpp beside the tests, and Hydro testdata/config.yaml. Rename it, or remove it",
            path = self.at(&name)
        ))
    }

    /// Refuses any of `keys` that has a value, and is not among the `harmless` words.
    pub fn pass_over(&self, file: &str, keys: &OtherKeys, harmless: &str) -> Result<()> {
        let is_set = |value: &Value| match value {
            Value::Null => false,
            Value::Bool(is_set) => *is_set,
            Value::Number(_) => true,
            Value::String(text) => !text.is_empty(),
            Value::Array(items) => !items.is_empty(),
            Value::Object(keys) => !keys.is_empty(),
        };
        let mut unknown =
            keys.iter().filter(|(key, _)| !harmless.split_whitespace().contains(&key.as_str()));
        let found = unknown.find(|(_, value)| is_set(value));
        found.map_or(Ok(()), |(key, value)| Err(self.refuse_key(file, key, value)))
    }

    /// The files that a program must use. One that is not named is the standard stream.
    pub fn file_io(&self, file: &str, input: Option<&str>, output: Option<&str>) -> Result<FileIo> {
        let is_plain = |name: &str| {
            below(name).is_some_and(|it| it.iter().count() == 1 && it == Path::new(name))
        };
        let checked = |name: Option<&str>| match name {
            Some(name) if !is_plain(name) || input == output => Err(self
                .refuse(file, message!("a program's file called `{name}`", name = visible(name)))),
            name => Ok(name.map(str::to_owned)),
        };
        Ok(FileIo { input: checked(input)?, output: checked(output)? })
    }
}

/// Limits that are out of range stay so, to be refused with the rest.
pub fn allowance(seconds: Option<f64>, mebibytes: Option<f64>) -> Allowance {
    Allowance {
        cpu: seconds.map(|it| Duration::try_from_secs_f64(it).unwrap_or_default()),
        mebibytes: mebibytes.map(|it| it.ceil() as u64),
        ..Allowance::default()
    }
}

/// A key that puts `2.in` before `10.in`.
fn by_numbers(name: &str) -> Vec<(String, u64)> {
    pattern!(RUN = r"(\D*)(\d*)");
    RUN.captures_iter(name).map(|it| (it[1].to_owned(), it[2].parse().unwrap_or(0))).collect()
}
