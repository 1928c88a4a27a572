//! What each stretch of a source is, for colouring it.
//!
//! The grammars' own queries take longer to compile than a program takes to check, and the kinds of
//! the nodes say as much.

use std::ops::Range;

use super::spelling;
use crate::model::Language;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Highlight {
    Comment,
    Keyword,
    Number,
    Text,
}

/// In order, and none inside another. A language that has no grammar here gets none.
pub fn highlights(text: &str, language: Language) -> Vec<(Range<usize>, Highlight)> {
    let Some(tree) = spelling::parse(text, language) else { return Vec::new() };
    let (mut found, mut cursor) = (Vec::new(), tree.walk());
    loop {
        let node = cursor.node();
        let highlight = highlight_of(node.kind(), node.is_named());
        found.extend(highlight.map(|it| (node.byte_range(), it)));
        if highlight.is_none() && cursor.goto_first_child() {
            continue;
        }
        while !cursor.goto_next_sibling() {
            if !cursor.goto_parent() {
                found.retain(|(range, _)| text.get(range.clone()).is_some_and(|it| !it.is_empty()));
                return found;
            }
        }
    }
}

fn highlight_of(kind: &str, is_named: bool) -> Option<Highlight> {
    let is_a_word = kind.trim_start_matches('#').starts_with(char::is_alphabetic);
    Some(match kind {
        _ if !is_named => return is_a_word.then_some(Highlight::Keyword),
        "primitive_type" | "void_type" | "boolean_type" | "true" | "false" | "none" | "auto" => {
            Highlight::Keyword
        }
        "string" | "string_literal" | "raw_string_literal" | "system_lib_string" => Highlight::Text,
        "char_literal" | "character_literal" => Highlight::Text,
        "integer" | "float" | "number_literal" => Highlight::Number,
        _ if kind.ends_with("integer_literal") || kind.ends_with("point_literal") => {
            Highlight::Number
        }
        _ if kind.ends_with("comment") => Highlight::Comment,
        _ => return None,
    })
}
