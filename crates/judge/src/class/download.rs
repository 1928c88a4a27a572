//! Every file of a download, with each zip opened as if it were a folder.
//!
//! A name from a zip is only ever a name: what is taken out gets a number in our own folder.

use std::collections::HashMap;
use std::fs;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::string::FromUtf8Error;

use anyhow::{Context, Result, ensure};
use itertools::Itertools;

use crate::files::{Archive, Scratch, decode, encoding_of};
use crate::model::{Cancel, Language, Message};

/// In all, and in any one student's zip.
const MOST_ENTRIES: [usize; 2] = [100_000, 5000];
/// What is taken out of zips, likewise. Only sources, headers and other zips are.
const MOST_BYTES: [u64; 2] = [1 << 30, 64 << 20];
/// A class's zip may hold a student's, and that one more.
const MOST_NESTING: usize = 3;
/// Of folders. A project's sources are never further down.
const DEEPEST: usize = 12;
pub const LONGEST_SOURCE: u64 = 1 << 20;
/// Of a zip's entry: its name is in UTF-8.
const UTF8_FLAG: u16 = 1 << 11;
/// What archivers and editors leave behind, which can hold files that look like sources.
const LITTER: [&str; 7] =
    ["__MACOSX", "__pycache__", "CMakeFiles", "Thumbs.db", "desktop.ini", "node_modules", "venv"];
const OTHER_ARCHIVES: [&str; 5] = ["rar", "7z", "tar", "gz", "tgz"];
const HEADERS: [&str; 6] = ["h", "hh", "hpp", "hxx", "inc", "inl"];

#[derive(Clone)]
pub struct Entry {
    /// Its path below the download.
    pub parts: Vec<String>,
    pub kind: EntryKind,
    /// How many earlier entries of a zip have the same path. They may be a namesake's.
    pub repeat: usize,
}

#[derive(Clone)]
pub enum EntryKind {
    Folder,
    /// With where it can be read.
    Source(Language, PathBuf),
    Header(PathBuf),
    /// A hidden file, or what a tool left. If it is a folder, nothing in it is listed.
    Litter,
    /// It is no source, so it is not read.
    Other,
    Unusable(Message),
}

impl Entry {
    pub fn path(&self) -> String {
        self.parts.join("/")
    }

    /// Without the ending that Notepad adds.
    pub fn name(&self) -> &str {
        without_txt(&self.parts[self.parts.len() - 1])
    }

    /// Its bytes, if it is a source or a header and can be read.
    pub fn read(&self) -> Option<Vec<u8>> {
        let (EntryKind::Source(_, location) | EntryKind::Header(location)) = &self.kind else {
            return None;
        };
        fs::read(location).ok()
    }

    /// Whether it is an archive that was not opened, or a source that was not read.
    pub fn may_hide_a_source(&self) -> bool {
        let name = Path::new(self.name());
        let is_work = Language::of_source(name).is_some() || has_ending(name, &["zip"]);
        has_ending(name, &OTHER_ARCHIVES) || is_work && matches!(self.kind, EntryKind::Unusable(_))
    }

    pub fn is_a_source(&self) -> bool {
        matches!(self.kind, EntryKind::Source(..))
    }
}

fn has_ending(path: &Path, endings: &[&str]) -> bool {
    path.extension().is_some_and(|ending| endings.iter().any(|it| ending.eq_ignore_ascii_case(it)))
}

pub fn without_txt(name: &str) -> &str {
    let (start, ending) = name.rsplit_once('.').unwrap_or_default();
    if ending.eq_ignore_ascii_case("txt") && start.contains('.') { start } else { name }
}

pub fn list(download: &Path, scratch: &Scratch, cancel: &Cancel) -> Result<Vec<Entry>> {
    let mut walk = Walk { scratch, cancel, found: Vec::new(), bytes: 0, repeat: 0 };
    let is_folder = download.is_dir();
    ensure!(
        is_folder || !has_ending(download, &OTHER_ARCHIVES),
        message!("{path} is no zip: unpack it, and give the folder", path = download.display())
    );
    let result = if is_folder { walk.folder(download, &[]) } else { walk.zip(download, &[], 1) };
    result.with_context(|| match is_folder || !download.exists() {
        true => message!("cannot read {path}", path = download.display()),
        false => message!("cannot read {path} as a zip", path = download.display()),
    })?;
    let foreign =
        walk.found.iter().flat_map(|(parts, ..)| parts).flat_map(|part| part.as_ref().err());
    let encoding = encoding_of(foreign.unique());
    let name = |part: NamePart| part.unwrap_or_else(|bytes| decode(&bytes, encoding).0);
    let entries = walk.found.into_iter().map(|(parts, kind, repeat)| Entry {
        parts: parts.into_iter().map(name).collect(),
        kind,
        repeat,
    });
    Ok(entries.sorted_by(|a, b| a.parts.cmp(&b.parts)).collect())
}

/// A name, or its bytes if they are in an encoding that is yet to be found.
type NamePart = Result<String, Vec<u8>>;
type NameParts = Vec<NamePart>;

fn part(bytes: Vec<u8>) -> NamePart {
    String::from_utf8(bytes).map_err(FromUtf8Error::into_bytes)
}

fn bytes(part: &NamePart) -> &[u8] {
    part.as_ref().map_or_else(Vec::as_slice, String::as_bytes)
}

struct Walk<'a> {
    scratch: &'a Scratch,
    cancel: &'a Cancel,
    found: Vec<(NameParts, EntryKind, usize)>,
    bytes: u64,
    /// That of the entry which is being read.
    repeat: usize,
}

impl Walk<'_> {
    fn folder(&mut self, folder: &Path, above: &[NamePart]) -> Result<()> {
        for entry in fs::read_dir(folder)? {
            let entry = entry?;
            let parts = [above, &[part(entry.file_name().into_encoded_bytes())]].concat();
            let kind = entry.file_type()?;
            if litter_in(&parts).is_some() {
                self.add(parts, EntryKind::Litter)?;
            } else if kind.is_dir() && parts.len() <= DEEPEST && fs::read_dir(entry.path()).is_ok()
            {
                self.add(parts.clone(), EntryKind::Folder)?;
                self.folder(&entry.path(), &parts)?;
            } else if kind.is_dir() {
                self.add(parts, EntryKind::Unusable(message!("it cannot be read")))?;
            } else if kind.is_file() {
                self.file(parts, entry.metadata()?.len(), 0, |_| Ok(entry.path()))?;
            } else {
                self.add(parts, link())?;
            }
        }
        Ok(())
    }

    fn zip(&mut self, path: &Path, above: &[NamePart], nesting: usize) -> Result<()> {
        let mut archive = Archive::open(path, self.scratch)?;
        let (level, start) = (usize::from(!above.is_empty()), self.bytes);
        ensure!(archive.zip.len() <= MOST_ENTRIES[level], too_many(level));
        let mut listing = Vec::new();
        for index in 0..archive.zip.len() {
            let file = archive.zip.by_index_raw(index)?;
            let says_utf8 = file.flags().as_u16() & UTF8_FLAG != 0;
            let (name, size, is_link) = (file.name_raw().to_vec(), file.size(), file.is_symlink());
            drop(file);
            listing.push((archive.real_name(name), says_utf8, size, is_link));
        }
        // Some names in GBK, such as 郑伟, are valid UTF-8 too, so the zip's other names decide.
        let is_foreign = listing.iter().any(|(name, ..)| str::from_utf8(name).is_err());
        let (outer_repeat, mut seen) = (self.repeat, HashMap::new());
        for (index, (name, says_utf8, size, is_link)) in listing.into_iter().enumerate() {
            let read = if is_foreign && !says_utf8 { Err } else { part };
            // A backslash may also be the second half of a GBK character, but not if `/` is in use.
            let separates = |byte: &u8| *byte == b'/' || *byte == b'\\' && !name.contains(&b'/');
            let own = name.split(separates).filter(|part| !matches!(*part, b"" | b"." | b".."));
            let mut parts =
                above.iter().cloned().chain(own.map(<[u8]>::to_vec).map(read)).collect_vec();
            let litter = litter_in(&parts);
            parts.truncate(litter.map_or(usize::MAX, |depth| depth + 1));
            let earlier = *seen.entry(parts.clone()).and_modify(|it| *it += 1).or_insert(0);
            let is_a_folder = name.last().is_some_and(separates);
            if parts.len() == above.len() || earlier > 0 && (is_a_folder || litter.is_some()) {
                continue;
            }
            self.repeat = outer_repeat + earlier;
            let unread = match () {
                () if litter.is_some() => Some(EntryKind::Litter),
                () if is_link => Some(link()),
                () => is_a_folder.then_some(EntryKind::Folder),
            };
            if let Some(kind) = unread {
                self.add(parts, kind)?;
                continue;
            }
            self.file(parts, size, nesting, |walk| {
                // The size that a zip states may be a lie, so no more than that is taken.
                let (mut file, path) =
                    tempfile::NamedTempFile::new_in(walk.scratch.path())?.keep()?;
                walk.bytes += io::copy(&mut archive.zip.by_index(index)?.take(size), &mut file)?;
                Ok(path)
            })?;

            ensure!(self.bytes - start <= MOST_BYTES[level], too_large(level));
        }
        Ok(())
    }

    /// `fetch` gives a path at which the file can be read, and is called only if it needs to be.
    fn file(
        &mut self,
        parts: NameParts,
        size: u64,
        nesting: usize,
        fetch: impl FnOnce(&mut Self) -> Result<PathBuf>,
    ) -> Result<()> {
        let name = String::from_utf8_lossy(bytes(&parts[parts.len() - 1])).into_owned();
        let unusable = |error: anyhow::Error| {
            EntryKind::Unusable(message!(
                "it cannot be opened: {error}",
                error = format!("{error:#}")
            ))
        };
        let plain = Path::new(without_txt(&name));
        let kind = match Language::of_source(plain) {
            None if has_ending(plain, &HEADERS) && size <= LONGEST_SOURCE => {
                fetch(self).map_or_else(unusable, EntryKind::Header)
            }
            Some(_) if size > LONGEST_SOURCE => {
                EntryKind::Unusable(message!("it is larger than the limit of 1 MiB for a source"))
            }
            Some(language) => {
                fetch(self).map_or_else(unusable, |path| EntryKind::Source(language, path))
            }
            None if !name.to_ascii_lowercase().ends_with(".zip") => EntryKind::Other,
            None if nesting >= MOST_NESTING => {
                EntryKind::Unusable(message!("it is a zip inside {count} others", count = nesting))
            }
            None if size > MOST_BYTES[1] => EntryKind::Unusable(message!(
                "it is larger than the limit of 64 MiB for a student's zip"
            )),
            None => {
                // One student's bad zip spoils only that student's row.
                let (before, bytes, repeat) = (self.found.len(), self.bytes, self.repeat);
                let result = fetch(self).and_then(|path| self.zip(&path, &parts, nesting + 1));
                self.repeat = repeat;
                self.cancel.check()?;
                ensure!(self.bytes.max(bytes) <= MOST_BYTES[0], too_large(0));
                result
                    .inspect_err(|_| self.found.truncate(before))
                    .map_or_else(unusable, |()| EntryKind::Folder)
            }
        };
        self.add(parts, kind)
    }

    fn add(&mut self, parts: NameParts, kind: EntryKind) -> Result<()> {
        self.cancel.check()?;
        ensure!(self.found.len() < MOST_ENTRIES[0], too_many(0));
        self.found.push((parts, kind, self.repeat));
        Ok(())
    }
}

/// The depth of the first part that is litter.
fn litter_in(parts: &[NamePart]) -> Option<usize> {
    parts.iter().map(bytes).position(|part| {
        part.starts_with(b".") || LITTER.iter().any(|name| name.as_bytes() == part)
    })
}

/// A link could lead to another student's file.
fn link() -> EntryKind {
    EntryKind::Unusable(message!("it is a link or a device, not a file"))
}

fn too_many(level: usize) -> Message {
    message!("it holds more than the limit of {most} files", most = MOST_ENTRIES[level])
}

fn too_large(level: usize) -> Message {
    message!("it unpacks to more than the limit of {most} MiB", most = MOST_BYTES[level] >> 20)
}
