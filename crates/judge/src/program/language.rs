//! The five languages, and what each needs.

use std::ffi::OsString;
use std::path::Path;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    C,
    Cpp,
    Rust,
    Python,
    Java,
}

impl Language {
    pub fn of_source(path: &Path) -> Option<Self> {
        Some(match path.extension()?.to_str()?.to_ascii_lowercase().as_str() {
            "c" => Self::C,
            "cpp" | "cc" | "cxx" | "c++" => Self::Cpp,
            "rs" => Self::Rust,
            "py" => Self::Python,
            "java" => Self::Java,
            _ => return None,
        })
    }

    /// The language that a command such as `python3` or `java` runs.
    pub fn of_runtime(command: &Path) -> Option<Self> {
        match command
            .file_name()?
            .to_str()?
            .trim_end_matches(|end: char| end == '.' || end.is_ascii_digit())
        {
            "python" | "pypy" => Some(Self::Python),
            "java" => Some(Self::Java),
            _ => None,
        }
    }

    /// The environment variable that names the compiler, and the compiler without it.
    pub fn compiler(self) -> (&'static str, OsString) {
        let (variable, default) = match self {
            Self::C => ("CC", "gcc"),
            Self::Cpp => ("CXX", "g++"),
            Self::Rust => ("RUSTC", "rustc"),
            Self::Python => ("PYTHON", "python3"),
            Self::Java => ("JAVAC", "javac"),
        };
        (
            variable,
            std::env::var_os(variable).filter(|name| !name.is_empty()).unwrap_or(default.into()),
        )
    }

    /// The default CPU limit.
    pub fn seconds(language: Option<Self>) -> f64 {
        match language {
            Some(Self::Python) => 10.0,
            Some(Self::Java) => 6.0,
            _ => 2.0,
        }
    }

    /// Roughly how many runs of a native program it takes to start this one.
    pub fn start_up_cost(language: Option<Self>) -> u64 {
        match language {
            Some(Self::Python) => 8,
            Some(Self::Java) => 25,
            _ => 1,
        }
    }

    /// Memory that the runtime takes for itself, on top of the limit.
    pub fn runtime_memory(self) -> u64 {
        if self == Self::Java { 128 << 20 } else { 0 }
    }
}
