//! `problem.toml`. People keep these, so what a released version means must never change.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use anyhow::Result;
use common::InputError;
use common::text::visible;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use toml::Spanned;

use super::programs::{blame, language_of};
use crate::files::{Source, read_file, text_of};
use crate::model::Message;
use crate::notation::Description;

pub const NAME: &str = "problem.toml";
const VERSION: i64 = 1;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Keys {
    #[serde(rename = "version")]
    _version: i64,
    pub title: Option<String>,
    pub statement: Option<Spanned<String>>,
    pub reference: Option<Spanned<String>>,
    pub input: Option<Spanned<String>>,
    pub generator: Option<Spanned<String>>,
    pub skip: Option<String>,
    pub time_limit: Option<Spanned<f64>>,
    pub memory_limit: Option<Spanned<u32>>,
    pub tolerance: Option<Spanned<f64>>,
    pub checker: Option<Spanned<String>>,
    /// Each file, and what to tell a student whose program prints the same.
    pub wrong: BTreeMap<Spanned<String>, String>,
}

/// Read first, since a later version may have keys that this one does not know.
#[derive(Deserialize)]
struct Versioned {
    version: Option<Spanned<i64>>,
}

pub struct Manifest {
    path: PathBuf,
    text: String,
    pub keys: Keys,
}

impl Manifest {
    /// No folder, or one without the file, is read as if it had one with no keys.
    pub fn read(folder: Option<&Path>) -> Result<Self> {
        let path = folder.map(|folder| folder.join(NAME)).unwrap_or_default();
        let text = if path.exists() {
            text_of(&read_file(&path)?)
        } else {
            format!("version = {VERSION}")
        };
        let mut manifest = Self { path, text, keys: Keys::default() };
        let Some(version) = manifest.parse::<Versioned>()?.version else {
            let complaint =
                message!("the first line must be `version = {version}`", version = VERSION);
            return Err(manifest.refuse(&Spanned::new(0..0, ()), complaint));
        };
        if *version.get_ref() != VERSION {
            let complaint =
                message!("this judge knows only version {version} of this file", version = VERSION);
            return Err(manifest.refuse(&version, complaint));
        }
        manifest.keys = manifest.parse()?;
        manifest.check().map(|()| manifest)
    }

    fn parse<T: DeserializeOwned>(&self) -> Result<T> {
        toml::from_str(&self.text).map_err(|error| {
            let place = Spanned::new(error.span().unwrap_or_default(), ());
            self.refuse(&place, error.message().into())
        })
    }

    fn check(&self) -> Result<()> {
        let Keys { reference, input, generator, tolerance, checker, wrong, .. } = &self.keys;
        match (reference, input.as_ref().or(generator.as_ref())) {
            (None, Some(one)) => {
                return Err(
                    self.refuse(one, message!("this needs a `reference`, to answer its inputs"))
                );
            }
            (_, None) if let Some(file) = wrong.keys().next() => {
                return Err(
                    self.refuse(file, message!("wrong programs need a `reference` and an `input`"))
                );
            }
            _ => {}
        }
        if let (Some(tolerance), Some(_)) = (tolerance, checker) {
            return Err(self.refuse(
                tolerance,
                message!("a checker decides alone, so there can be no `tolerance` beside it"),
            ));
        }
        self.within(tolerance, 0.0..=1.0)?;
        self.within(&self.keys.time_limit, 0.01..=600.0)?;
        self.within(&self.keys.memory_limit, 1..=65_536)
    }

    fn within<T: PartialOrd + Display>(
        &self,
        value: &Option<Spanned<T>>,
        range: RangeInclusive<T>,
    ) -> Result<()> {
        let (least, most) = (range.start(), range.end());
        let complaint = message!("expected a number from {least} to {most}");
        let outside = value.as_ref().filter(|value| !range.contains(value.get_ref()));
        outside.map_or(Ok(()), |value| Err(self.refuse(value, complaint)))
    }

    fn refuse<T>(&self, value: &Spanned<T>, complaint: Message) -> anyhow::Error {
        blame(&self.path, &InputError::new(&self.text, value.span(), complaint))
    }

    /// Those of its keys that say how to mark.
    pub fn marking_keys(&self) -> Vec<&'static str> {
        let Keys { time_limit, memory_limit, tolerance, checker, .. } = &self.keys;
        let keys = [
            time_limit.as_ref().map(|_| "time-limit"),
            memory_limit.as_ref().map(|_| "memory-limit"),
            tolerance.as_ref().map(|_| "tolerance"),
            checker.as_ref().map(|_| "checker"),
        ];
        keys.into_iter().flatten().collect()
    }

    pub fn source(&self, name: &Spanned<String>) -> Result<Source> {
        let path = self.file(name)?;
        Source::read(&path, language_of(&path)?)
    }

    /// The file that a value names. It lies in the folder, or where a relative path leads from there.
    pub fn file(&self, name: &Spanned<String>) -> Result<PathBuf> {
        let path = self.path.with_file_name("").join(name.get_ref());
        let complaint =
            message!("there is no file {path}", path = visible(&path.to_string_lossy()));
        if path.is_file() { Ok(path) } else { Err(self.refuse(name, complaint)) }
    }

    pub fn description(&self) -> Result<Option<Description>> {
        let Some(input) = &self.keys.input else { return Ok(None) };
        // It is put where it stands in the file, so that an error has the file's line and column.
        let written = &self.text[input.span()];
        let start = written.len()
            - written
                .strip_prefix("'''")
                .or(written.strip_prefix("\"\"\""))
                .map_or(&written[1..], |it| it.strip_prefix('\n').unwrap_or(it))
                .len();
        let before = &self.text[..input.span().start + start];
        let margin = if input.get_ref().trim_end().contains('\n') {
            0
        } else {
            before.chars().rev().take_while(|&it| it != '\n').count()
        };
        let text =
            "\n".repeat(before.matches('\n').count()) + &" ".repeat(margin) + input.get_ref();
        Description::new(&text).map(Some).map_err(|error| blame(&self.path, &error))
    }
}
