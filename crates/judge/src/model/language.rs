//! The five languages, and what each needs.

use std::path::Path;
use std::time::Duration;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Language {
    C,
    Cpp,
    Rust,
    Python,
    Java,
}

impl Language {
    pub fn of_source(path: &Path) -> Option<Self> {
        let ending = path.extension()?.to_str()?;
        Some(match ending.to_ascii_lowercase().as_str() {
            // As for gcc and make.
            _ if ending == "C" => Self::Cpp,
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

    pub fn name(self) -> &'static str {
        match self {
            Self::C => "C",
            Self::Cpp => "C++",
            Self::Rust => "Rust",
            Self::Python => "Python",
            Self::Java => "Java",
        }
    }

    /// The usual ending of a source file.
    pub fn ending(self) -> &'static str {
        match self {
            Self::C => "c",
            Self::Cpp => "cpp",
            Self::Rust => "rs",
            Self::Python => "py",
            Self::Java => "java",
        }
    }

    pub fn is_c_family(self) -> bool {
        matches!(self, Self::C | Self::Cpp)
    }

    /// The default CPU limit: twice the usual judge's second.
    pub fn time_limit(language: Option<Self>) -> Duration {
        Duration::from_secs(2) * Self::time_factor(language)
    }

    /// How many times a native program's CPU time this one gets, as judges allow.
    pub fn time_factor(language: Option<Self>) -> u32 {
        match language {
            Some(Self::Python) => 5,
            Some(Self::Java) => 3,
            _ => 1,
        }
    }

    /// How many times the original judge's memory this one gets.
    pub fn memory_factor(language: Option<Self>) -> u64 {
        if matches!(language, Some(Self::Python | Self::Java)) { 2 } else { 1 }
    }

    /// The default number of random cases: fewer for a language that is slow to start.
    pub fn random_cases(language: Option<Self>) -> u64 {
        match language {
            Some(Self::Java) => 120,
            Some(Self::Python) => 200,
            _ => 500,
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
