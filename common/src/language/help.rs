//! clap's help and usage errors, in the language in force.

use std::cmp::Reverse;

use itertools::Itertools;

use super::translated;

/// clap's own words. It has no way to be given others, so they are replaced in what it renders.
fn phrases() -> Vec<&'static str> {
    const fn phrase(english: &'static str) -> &'static str {
        english
    }
    vec![
        phrase("Usage:"),
        phrase("Commands:"),
        phrase("Arguments:"),
        phrase("Options:"),
        phrase("Possible values:"),
        phrase("Print help (see more with '--help')"),
        phrase("Print help (see a summary with '-h')"),
        phrase("Print help"),
        phrase("Print version"),
        phrase("Print this message or the help of the given subcommand(s)"),
        phrase("[default: "),
        phrase("[possible values: "),
        phrase("error: "),
        phrase("tip: "),
        phrase("unexpected argument "),
        phrase("' found"),
        phrase("unrecognized subcommand "),
        phrase("invalid value "),
        phrase("' for '"),
        phrase("a value is required for "),
        phrase(" but none was supplied"),
        phrase("the following required arguments were not provided:"),
        phrase("the argument "),
        phrase(" cannot be used with "),
        phrase(" cannot be used multiple times"),
        phrase("a similar argument exists: "),
        phrase("a similar subcommand exists: "),
        phrase("some similar subcommands exist: "),
        phrase("a similar value exists: "),
        phrase("to pass "),
        phrase(" as a value, use "),
        phrase(" is not in "),
        phrase("invalid digit found in string"),
        phrase("For more information, try "),
    ]
}

/// Every text of ours that the help of `command` can show.
pub(crate) fn texts_of(command: &clap::Command) -> Vec<String> {
    let of_argument = |argument: &clap::Arg| {
        let values =
            argument.get_possible_values().into_iter().flat_map(|value| value.get_help().cloned());
        values.chain(argument.get_help().cloned()).collect_vec()
    };
    let own = command.get_arguments().flat_map(of_argument).chain(command.get_about().cloned());
    own.map(|text| text.to_string()).chain(command.get_subcommands().flat_map(texts_of)).collect()
}

/// What clap has `rendered` for `command`, translated.
pub fn localised(rendered: &str, command: &clap::Command) -> String {
    let texts = texts_of(command);
    let all = texts.iter().map(String::as_str).chain(phrases());
    // A short text may be part of a longer one.
    all.sorted_by_key(|text| Reverse(text.len()))
        .fold(rendered.to_owned(), |done, text| done.replace(text, translated(text)))
}
