//! A form with files, which are written to a temporary folder as they come.

use std::collections::HashMap;
use std::fs::{self, File};
use std::io::Write;
use std::path::{MAIN_SEPARATOR, PathBuf};

use anyhow::{Context, Result, ensure};
use axum::extract::Multipart;
use common::text::visible;
use itertools::Itertools;

use super::refusal::in_words;
use crate::files::{MOST_FILES, Scratch, below};
use crate::model::Worded;

/// No field but a file's is longer.
const LONGEST_VALUE: usize = 1000;

pub struct Upload {
    /// It has a folder for each field that has files.
    folder: Scratch,
    fields: &'static [&'static str],
    values: HashMap<String, String>,
}

impl Upload {
    /// Only the `fields` that are named may have files.
    pub async fn receive(mut form: Multipart, fields: &'static [&'static str]) -> Result<Self> {
        let mut upload = Self { folder: Scratch::new()?, fields, values: HashMap::new() };
        let mut count = 0;
        while let Some(mut field) = form.next_field().await? {
            count += 1;
            ensure!(
                count <= MOST_FILES,
                message!("it holds more than the limit of {most} files", most = MOST_FILES)
            );
            let name = field.name().unwrap_or_default().to_owned();
            let mut value = Vec::new();
            let mut file = field.file_name().map(|path| upload.create(&name, path)).transpose()?;
            while let Some(chunk) = field.chunk().await? {
                match &mut file {
                    Some(file) => file.write_all(&chunk)?,
                    None => value.extend(chunk),
                }
                ensure!(value.len() <= LONGEST_VALUE, message!("{name} is too long"));
            }
            upload.values.insert(name, String::from_utf8(value)?);
        }
        Ok(upload)
    }

    fn create(&self, field: &str, path: &str) -> Result<File> {
        let refusal = || message!("cannot take a file called {path}", path = visible(path));
        let place = below(path).filter(|_| self.fields.contains(&field)).with_context(refusal)?;
        let place = self.folder.path().join(field).join(place);
        let made =
            fs::create_dir_all(place.with_file_name("")).and_then(|()| File::create_new(&place));
        made.with_context(refusal)
    }

    /// Absent if it is blank.
    pub fn value(&self, name: &str) -> Option<&str> {
        self.values.get(name).map(|it| it.trim()).filter(|it| !it.is_empty())
    }

    /// The one thing that a `field` was given, if it `stands_alone`; or else a folder of all its files.
    pub fn path(&self, field: &str, stands_alone: impl Fn(&PathBuf) -> bool) -> Option<PathBuf> {
        let folder = self.folder.path().join(field);
        let only = fs::read_dir(&folder).ok()?.flatten().map(|entry| entry.path()).exactly_one();
        Some(only.ok().filter(stands_alone).unwrap_or(folder))
    }

    /// `text` with each file called as its sender knows it.
    pub fn with_own_names(&self, text: &str) -> String {
        let prefix =
            |field| format!("{}{MAIN_SEPARATOR}", self.folder.path().join(field).display());
        let text =
            self.fields.iter().fold(text.to_owned(), |text, it| text.replace(&prefix(it), ""));
        text.replace(&format!("{}{MAIN_SEPARATOR}", self.folder.path().display()), "")
    }

    /// The same of an error.
    pub fn retold(&self, error: anyhow::Error) -> anyhow::Error {
        Worded(self.with_own_names(&in_words(error))).into()
    }
}
