//! The five languages, and what each needs.

use std::path::Path;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Language {
    C,
    Cpp,
    Rust,
    Python,
    Java,
}

/// What running a program costs, and what judges allow for that.
#[derive(Clone, Copy)]
pub struct Runtime {
    /// How many times a native program's CPU time it gets.
    pub time_factor: u32,
    /// How many times the original judge's memory it gets.
    pub memory_factor: u64,
    /// Bytes that the runtime takes for itself, on top of the limit.
    pub own_memory: u64,
    /// Roughly how many runs of a native program it takes to start.
    pub start_cost: u64,
    /// The usual number of random cases, which is lower where a start is slow.
    pub random_cases: u64,
}

impl Runtime {
    pub const NATIVE: Self =
        Self { time_factor: 1, memory_factor: 1, own_memory: 0, start_cost: 1, random_cases: 500 };
    const PYTHON: Self =
        Self { time_factor: 5, memory_factor: 2, own_memory: 0, start_cost: 8, random_cases: 200 };
    const JAVA: Self = Self {
        time_factor: 3,
        own_memory: 128 << 20,
        start_cost: 25,
        random_cases: 120,
        ..Self::PYTHON
    };

    /// A command in no known language is taken to be native.
    pub fn of(language: Option<Language>) -> Self {
        match language {
            Some(Language::Python) => Self::PYTHON,
            Some(Language::Java) => Self::JAVA,
            _ => Self::NATIVE,
        }
    }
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
}
