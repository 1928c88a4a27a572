//! How each language writes the things that all of them have.

use crate::model::Language;

pub struct Spelling {
    /// What follows a simple statement.
    pub end: &'static str,
    /// What stands between two statements on one line.
    pub between: &'static str,
    pub and: &'static str,
    pub or: &'static str,
    pub not: &'static str,
    /// False, and then true.
    pub truth: [&'static str; 2],
    /// What makes `else if` of an `if`.
    pub before_if: &'static str,
    /// What goes round the test of an `if`.
    pub round_a_test: [&'static str; 2],
    /// The division that drops the remainder.
    pub quotient: &'static str,
    /// A statement that prints a line break, without its end.
    pub line_break: &'static str,
}

const C: Spelling = Spelling {
    end: ";",
    between: " ",
    and: "&&",
    or: "||",
    not: "!",
    truth: ["false", "true"],
    before_if: "else ",
    round_a_test: ["(", ")"],
    quotient: "/",
    line_break: r#"printf("\n")"#,
};
const CPP: Spelling = Spelling { line_break: r#"std::cout << "\n""#, ..C };
const JAVA: Spelling = Spelling { line_break: "System.out.println()", ..C };
const PYTHON: Spelling = Spelling {
    end: "",
    between: "; ",
    and: "and",
    or: "or",
    not: "not ",
    truth: ["False", "True"],
    before_if: "el",
    round_a_test: ["", ""],
    quotient: "//",
    line_break: "print()",
};

/// The grammar and the spelling of `language`, if we read it.
pub fn of(language: Language) -> Option<(tree_sitter::Language, &'static Spelling)> {
    Some(match language {
        Language::C => (tree_sitter_c::LANGUAGE.into(), &C),
        Language::Cpp => (tree_sitter_cpp::LANGUAGE.into(), &CPP),
        Language::Java => (tree_sitter_java::LANGUAGE.into(), &JAVA),
        Language::Python => (tree_sitter_python::LANGUAGE.into(), &PYTHON),
        Language::Rust => return None,
    })
}

/// The tree that the grammar of `language` gives, if it has one here.
pub fn parse(text: &str, language: Language) -> Option<tree_sitter::Tree> {
    let mut parser = tree_sitter::Parser::new();
    parser.set_language(&of(language)?.0).ok()?;
    parser.parse(text, None)
}
