//! Where a line may break.

use std::iter;

use textwrap::core::Word;
use unicode_width::UnicodeWidthChar;

/// No line of Chinese starts with one of the first, or ends with one of the second.
const CLOSERS: &str = "，。、；：？！）》”…";
const OPENERS: &str = "（《“";

/// English breaks only at spaces, so that flags and chemical names stay whole.
pub(super) fn wrapping(columns: usize) -> textwrap::Options<'static> {
    textwrap::Options::new(columns)
        .break_words(false)
        .word_separator(textwrap::WordSeparator::Custom(words))
        .word_splitter(textwrap::WordSplitter::NoHyphenation)
}

/// Text in backquotes is one word, since a line break would swallow the spaces that it shows.
fn words(line: &str) -> Box<dyn Iterator<Item = Word<'_>> + '_> {
    let mut rest = line;
    Box::new(iter::from_fn(move || {
        let mut is_quoted = false;
        let end_of_word = |(at, character): (usize, char)| {
            let (word, after) = rest.split_at(at + character.len_utf8());
            is_quoted ^= character == '`' && (is_quoted || after.contains('`'));
            (!is_quoted && may_break(character, after.chars().next()?)).then_some(word.len())
        };
        let (word, after) =
            rest.split_at(rest.char_indices().find_map(end_of_word).unwrap_or(rest.len()));
        rest = after;
        (!word.is_empty()).then(|| Word::from(word))
    }))
}

fn may_break(before: char, after: char) -> bool {
    let is_wide = |character: char| character.width() == Some(2);
    let is_in_chinese = (is_wide(before) || is_wide(after))
        && !CLOSERS.contains(after)
        && !OPENERS.contains(before);
    after != ' ' && (before == ' ' || is_in_chinese)
}

#[cfg(test)]
mod tests {
    use crate::explain::Page;
    use crate::text::width;

    #[test]
    fn wrapping_keeps_the_spaces_of_a_quotation() {
        for length in 60..80 {
            let mut page = Page::default();
            page.say(format_args!("{} `a   1  20` and a stray ` go on", "x".repeat(length)));
            assert!(page.to_string().contains("`a   1  20`"), "{page}");
        }
    }

    #[test]
    fn chinese_fills_its_lines_and_starts_none_with_a_stop() {
        for length in 30..45 {
            let mut page = Page::default();
            page.say("字".repeat(length) + &"下标越界。".repeat(30));
            let text = page.to_string();
            assert!(
                text.lines().all(|line| width(line) <= 78 && !line.starts_with('。')),
                "{text}"
            );
            assert!(text.lines().take(3).all(|line| width(line) >= 74), "{text}");
        }
    }
}
