//! English and Chinese.
//!
//! The English stands in the source, and is the key to its translation in the crate's `zh.po`.
//! Everything is English until a program calls [`speak`], so a library call ignores the locale.

mod help;
mod message;
mod usage;

use std::cell::Cell;
use std::collections::HashMap;
use std::env;
use std::ffi::OsString;
use std::sync::OnceLock;

#[doc(hidden)]
pub use casebook_macros::with_captures;
pub use help::localised;
#[cfg(feature = "testing")]
pub(crate) use help::texts_of;
pub use message::Message;
#[doc(hidden)]
pub use message::{ToValue, Value};
pub use usage::usage_error;

/// A language that Casebook speaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
#[allow(missing_docs, reason = "clap would show them, and lay all the help out at length")]
pub enum Locale {
    #[value(name = "en")]
    English,
    #[value(name = "zh")]
    Chinese,
}

/// The `--lang` flag, which every program has.
#[derive(Clone, Copy, Debug, clap::Args)]
#[command(about = None, long_about = None)]
pub struct LanguageFlag {
    /// The language of help, errors and explanations [default: the system's; English with --json]
    #[arg(long, global = true, value_name = "LANG")]
    pub lang: Option<Locale>,
}

/// The translations of the text in `common` itself.
const OWN_CHINESE: &str = include_str!("../../zh.po");

/// The program's own locale, and the sources of its catalogs. Those are parsed when first needed.
static PROGRAM: OnceLock<(Locale, Vec<&'static str>)> = OnceLock::new();
static TRANSLATIONS: OnceLock<HashMap<String, String>> = OnceLock::new();

thread_local! {
    static CHOSEN: Cell<Option<Locale>> = const { Cell::new(None) };
}

impl Locale {
    /// Does `work` with every message that this thread shows in this locale.
    pub fn speaking<T>(self, work: impl FnOnce() -> T) -> T {
        let before = CHOSEN.replace(Some(self));
        let result = work();
        CHOSEN.set(before);
        result
    }

    /// What a command line asks for. Help and usage errors need this before clap has read it.
    pub fn of(arguments: &[OsString]) -> Self {
        let flags =
            arguments.iter().flat_map(|word| word.to_str()).take_while(|&word| word != "--");
        let flags: Vec<&str> = flags
            .flat_map(|word| {
                word.strip_prefix("--lang=").map_or(vec![word], |value| vec!["--lang", value])
            })
            .collect();
        let tag = match flags.windows(2).find(|pair| pair[0] == "--lang") {
            Some(pair) => pair[1].to_owned(),
            // Scripts read JSON, and must get the same on every machine.
            None if flags.contains(&"--json") => return Self::English,
            None => {
                env::var("CASEBOOK_LANG").ok().or_else(sys_locale::get_locale).unwrap_or_default()
            }
        };
        if tag.starts_with("zh") { Self::Chinese } else { Self::English }
    }
}

/// Sets the program's own locale, once. `chinese` holds the text of its crates' `zh.po` files.
pub fn speak(locale: Locale, chinese: &[&'static str]) {
    let _ = PROGRAM.set((locale, [chinese, &[OWN_CHINESE]].concat()));
}

/// The locale in force.
pub fn spoken() -> Locale {
    CHOSEN.get().or(PROGRAM.get().map(|&(locale, _)| locale)).unwrap_or(Locale::English)
}

/// `english` in the locale in force, or as it is if it has no translation.
pub fn translated(english: &str) -> &str {
    let Some((_, catalogs)) = PROGRAM.get().filter(|_| spoken() == Locale::Chinese) else {
        return english;
    };
    let all = TRANSLATIONS
        .get_or_init(|| catalogs.iter().flat_map(|text| entries(text)).flatten().collect());
    all.get(english).filter(|chinese| !chinese.is_empty()).map_or(english, String::as_str)
}

/// The English and the Chinese of each entry of a catalog.
pub(crate) fn entries(
    catalog: &str,
) -> Result<Vec<(String, String)>, polib::po_file::POParseError> {
    let catalog =
        polib::po_file::parse_from_reader(catalog.trim_start_matches('\u{feff}').as_bytes())?;
    let entries = catalog
        .messages()
        .map(|entry| (entry.msgid().to_owned(), entry.msgstr().unwrap_or_default().to_owned()));
    Ok(entries.collect())
}
