//! Showing other people's text, so that it can be seen and cannot act on the terminal.

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

/// `text` with control characters as their pictures (`␛`) and other unseen ones as escapes.
///
/// ```
/// assert_eq!(common::text::visible("a\x1b[0m\0\u{202e}"), "a␛[0m␀\\u{202e}");
/// ```
pub fn visible(text: &str) -> String {
    let mut shown = String::new();
    for character in text.chars() {
        match character {
            '\0'..='\x1f' => shown.extend(char::from_u32(u32::from('␀') + u32::from(character))),
            '\x7f' => shown.push('␡'),
            // C1 controls; then soft hyphen, zero-width, direction and line-separator marks.
            '\u{80}'..='\u{9f}'
            | '\u{ad}'
            | '\u{61c}'
            | '\u{200b}'..='\u{200f}'
            | '\u{2028}'..='\u{202e}'
            | '\u{2060}'..='\u{206f}'
            | '\u{feff}' => shown.extend(character.escape_unicode()),
            _ => shown.push(character),
        }
    }
    shown
}

/// [`visible`] text, cut with `…` where it would take more than `limit` columns.
///
/// ```
/// assert_eq!(common::text::clipped("abcdef", 4), "abc…");
/// assert_eq!(common::text::clipped("张三", 4), "张三");
/// ```
pub fn clipped(text: &str, limit: usize) -> String {
    // Every character counts as a column at least, or combining marks could run on for ever.
    let columns = |character: char| character.width().unwrap_or(1).max(1);
    let shown = visible(&text.chars().take(limit + 1).collect::<String>());
    if shown.chars().map(columns).sum::<usize>() <= limit {
        return shown;
    }
    let mut used = 0;
    let fits = |&character: &char| {
        used += columns(character);
        used < limit
    };
    shown.chars().take_while(fits).chain(['…']).collect()
}

/// The columns that `text` takes on a terminal.
#[inline]
pub fn width(text: &str) -> usize {
    if text.is_ascii() { text.len() } else { text.width() }
}

/// `text` followed by the spaces that bring it to `columns`.
pub fn padded(text: &str, columns: usize) -> String {
    format!("{text}{}", " ".repeat(columns.saturating_sub(width(text))))
}
