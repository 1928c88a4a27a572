//! The seed that `grade` uses unless it is given one. Each teacher has their own, so that students
//! cannot make the tests that they are scored on.

use std::hash::{BuildHasher, RandomState};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result};

use crate::files::text_of;

/// It has at most 15 digits, which is all that a spreadsheet or JavaScript keeps.
const BITS: u32 = 48;

/// The user's seed, which is made the first time.
pub fn get() -> Result<u64> {
    let path =
        place().context(message!("there is no home folder to keep a seed in; pass --seed"))?;
    let kept = || {
        if !path.exists() {
            // Another judge may have made one in the meantime, and then that one stands.
            create(&path).or_else(|error| if path.exists() { Ok(()) } else { Err(error) })?;
        }
        anyhow::Ok(text_of(&fs::read(&path)?).trim().parse()?)
    };
    kept().with_context(|| {
        message!(
            "cannot keep your seed, a whole number, in {path}; pass --seed",
            path = path.display()
        )
    })
}

fn place() -> Option<PathBuf> {
    let named = ["XDG_CONFIG_HOME", "APPDATA"].into_iter().flat_map(env::var_os).map(PathBuf::from);
    let mut folders = named.chain(env::home_dir().map(|home| home.join(".config")));
    Some(folders.find(|folder| folder.is_absolute())?.join("casebook").join("seed"))
}

/// Only its owner can read a temporary file.
fn create(path: &Path) -> Result<()> {
    let folder = path.with_file_name("");
    fs::create_dir_all(&folder)?;
    let mut file = tempfile::NamedTempFile::new_in(folder)?;
    writeln!(file, "{}", RandomState::new().hash_one(()) >> (u64::BITS - BITS))?;
    Ok(file.persist_noclobber(path).map(drop)?)
}
