//! Reading what gcc, clang and javac say.

/// One error or warning.
pub struct Remark<'a> {
    pub file: &'a str,
    /// Counted from 1.
    pub line: usize,
    pub is_error: bool,
    pub text: &'a str,
}

impl<'a> Remark<'a> {
    /// `FILE:LINE: error: TEXT`, with or without a column.
    fn read(line: &'a str) -> Option<Self> {
        let kinds = [(": error: ", true), (": fatal error: ", true), (": warning: ", false)];
        let ((place, text), is_error) =
            kinds.iter().find_map(|&(kind, is_error)| Some((line.split_once(kind)?, is_error)))?;
        let numbered = |place: &'a str| {
            let (start, number) = place.rsplit_once(':')?;
            Some((start, number.parse().ok()?))
        };
        let last = numbered(place)?;
        let (file, line) = numbered(last.0).unwrap_or(last);
        Some(Self { file, line, is_error, text })
    }

    /// The pieces of the text that are in quotes.
    pub fn quoted(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        self.text.split('\'').skip(1).step_by(2)
    }

    /// The name that the source declares and a library has already taken, if that is the error.
    pub fn clashing_name(&self) -> Option<&'a str> {
        const CLASHES: [&str; 4] = [
            "is ambiguous",
            "redeclared as different kind",
            "conflicting types for",
            "different kind of symbol",
        ];
        if !self.is_error
            || self.text.contains("overloaded")
            || !CLASHES.iter().any(|words| self.text.contains(words))
        {
            return None;
        }
        // It may be quoted with its type, as in `int y1 [5]`.
        let declaration = self.quoted().next()?.split(['[', '(']).next()?;
        declaration.trim_end().rsplit([' ', '*', '&']).next()
    }
}

pub fn remarks(messages: &str) -> impl Iterator<Item = Remark<'_>> {
    messages.lines().filter_map(Remark::read)
}

/// `messages` without the warnings, each with its quoted source and its notes.
pub(super) fn errors_only(messages: &str) -> String {
    let mut is_in_warning = false;
    let is_kept = |line: &&str| {
        let continues = line.starts_with(' ') || line.contains(": note: ");
        is_in_warning = line.contains(": warning: ") || is_in_warning && continues;
        !is_in_warning
    };
    messages.split_inclusive('\n').filter(is_kept).collect()
}
