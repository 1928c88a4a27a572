//! A quick look at the local variables of a C or C++ source. It gives suspicions, and no verdict.

use crate::files::Source;

/// The local numbers that seem to be read before they are given a value, each
/// with the line that declares it.
pub fn read_before_set(source: &Source) -> Vec<(String, usize)> {
    pattern!(DECLARATION = r"\b(?:int|long|short|unsigned|float|double|ll)\s+(\w[^;(){}]*);");
    pattern!(WORD = r"\w+");
    let (code, mut found) = (source.code(), Vec::new());
    for list in DECLARATION.captures_iter(&code).flat_map(|it| it.get(1)) {
        let (above, below) = (&code[..list.start()], &code[list.end()..]);
        let block = above.rsplit_once('{').map_or("", |(before, _)| before.trim_end());
        let is_local = above.matches('{').count() > above.matches('}').count()
            && !block.rsplit([';', '}']).next().is_some_and(|it| it.contains("struct"));
        let bare = list.as_str().split(',').filter(|it| is_local && !it.contains(['=', '[', '*']));
        for name in bare.flat_map(|it| it.split_whitespace().last()) {
            let Some(first) = WORD.find_iter(below).find(|it| it.as_str() == name) else {
                continue;
            };
            let (before, after) =
                (below[..first.start()].trim_end(), below[first.end()..].trim_start());
            let is_set =
                sets(before, name, after) || before.ends_with(['(', ',']) && after.starts_with(')');
            found.extend((!is_set).then(|| (name.to_owned(), 1 + above.matches('\n').count())));
        }
    }
    found
}

/// Whether `name` is given a value of its own where it stands between `before` and `after`.
pub fn sets(before: &str, name: &str, after: &str) -> bool {
    let value = after.strip_prefix('=').filter(|value| !value.starts_with('='));
    value.is_some_and(|value| {
        value.split(|it: char| !it.is_alphanumeric()).find(|it| !it.is_empty()) != Some(name)
    }) || before.ends_with(">>")
        || before.ends_with('&') && !before.ends_with("&&")
}

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;

    use super::*;
    use crate::model::Language;

    #[test]
    fn only_a_local_that_is_read_first_is_suspect() {
        let text = "int all; struct P { int x; };\nint main() {\n long long a, b, c, d, best, e = 0;\n\
                    cin >> a; scanf(\"\", &b); c = 1; read(d); if (a > best) best = a + all + x + e; }";
        let source = Source::new("a".as_ref(), Language::Cpp, text.into());
        assert_eq!(read_before_set(&source), [("best".to_owned(), 3)]);
    }
}
