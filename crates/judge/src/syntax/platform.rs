//! Rewriting a C or C++ source so that on Windows it does what it would on a judge that runs Linux.

use regex::Captures;

use crate::files::{Lexeme, Source};

/// One way in which the two differ.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlatformDifference {
    /// A `long` has 32 bits on Windows, and 64 on Linux.
    Long,
    /// `rand` gives 15 bits on Windows, and 31 on Linux.
    Rand,
    /// `getch` waits for a key, which nobody presses.
    Getch,
}

impl PlatformDifference {
    /// The source without it, and the first line that changed. `None` if it does not bear on the source.
    pub fn undone(self, source: &Source) -> Option<(Source, usize)> {
        let (mut text, mut lexemes) = (String::new(), source.lexemes().peekable());
        while let Some((lexeme, start)) = lexemes.next() {
            let mut part = start.to_owned();
            while let Some((_, more)) = lexemes.next_if(|it| it.0 == lexeme) {
                part += more;
            }
            text += &match lexeme {
                Lexeme::Code => self.in_code(&part),
                Lexeme::Literal if self == Self::Long => {
                    pattern!(FIELD = r"(%[-+ 0-9.*]*)l([diuxX])");
                    FIELD.replace_all(&part, "${1}ll$2").into_owned()
                }
                _ => part,
            };
        }
        let line = 1 + text.lines().zip(source.text.lines()).position(|(new, old)| new != old)?;
        Some((source.with_text(text), line))
    }

    fn in_code(self, code: &str) -> String {
        pattern!(
            LONG = r"\blong\b(\s+(?:int\s+)?long\b|\s+double\b)?|\b(\d+[uU]?[lL])\b|\b(U?)LONG_(M..)\b"
        );
        pattern!(RAND = r"\b(?:std::)?rand *\( *\)|\bRAND_MAX\b");
        pattern!(GETCH = r"\b_?getche? *\( *\)");
        let wider = |it: &Captures<'_>| match (it.get(1), it.get(2), it.get(4)) {
            (Some(_), ..) => it[0].to_owned(),
            (_, Some(number), _) => format!("{0}{1}", number.as_str(), &it[0][it[0].len() - 1..]),
            (.., Some(end)) => format!("{}LLONG_{}", &it[3], end.as_str()),
            _ => "long long".to_owned(),
        };
        let more_bits = |it: &Captures<'_>| match &it[0] {
            "RAND_MAX" => "0x7fffffff",
            _ => "(rand() << 16 ^ rand() << 1 ^ rand())",
        };
        match self {
            Self::Long => LONG.replace_all(code, wider),
            Self::Rand => RAND.replace_all(code, more_bits),
            Self::Getch => GETCH.replace_all(code, "0"),
        }
        .into_owned()
    }
}

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;

    use super::*;
    use crate::model::Language;

    #[test]
    fn only_a_plain_long_is_widened() {
        let widened = |text: &str| {
            let source = Source::new("a".as_ref(), Language::Cpp, text.into());
            PlatformDifference::Long.undone(&source).map(|(source, line)| (source.text, line))
        };
        assert_eq!(
            widened("long long a = 1LL; long double b; f(\"long %lld %lf\"); // long"),
            None
        );
        assert_eq!(
            widened("int i;\nunsigned long a = 1ul + LONG_MAX; f(\"%5ld\");"),
            Some(("int i;\nunsigned long long a = 1ull + LLONG_MAX; f(\"%5lld\");".into(), 2))
        );
    }
}
