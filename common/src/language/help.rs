//! clap's help, in the locale in force.

use clap::builder::StyledStr;
use clap::{Arg, ArgAction, Command};
use itertools::Itertools;

use super::{Locale, spoken, translated};
use crate::message;

/// Every text of ours that the help of `command` can show.
#[cfg(feature = "testing")]
pub(crate) fn texts_of(command: &Command) -> Vec<String> {
    let of_argument = |argument: &Arg| {
        let values =
            argument.get_possible_values().into_iter().flat_map(|value| value.get_help().cloned());
        values.chain(argument.get_help().cloned()).collect_vec()
    };
    let own = command.get_arguments().flat_map(of_argument).chain(command.get_about().cloned());
    own.map(|text| text.to_string()).chain(command.get_subcommands().flat_map(texts_of)).collect()
}

/// `command` with its help translated, and with our words in place of those that clap would add.
pub fn localised(mut command: Command) -> Command {
    if spoken() == Locale::English {
        return command;
    }
    // This adds the `help` command, and the flags for help and the version.
    command.build();
    translate(command)
}

fn translate(command: Command) -> Command {
    let about = match command.get_name() {
        "help" => message!("Print this message, or the help of a command").into(),
        _ => own_words(command.get_about()),
    };
    let usage = message!("Usage:");
    command
        .about(about)
        .help_template(format!(
            "{{about-with-newline}}\n{usage}{{usage}}\n\n{{all-args}}{{after-help}}"
        ))
        .subcommand_help_heading(translated("Commands"))
        .mut_args(translate_argument)
        .mut_subcommands(translate)
}

fn translate_argument(argument: Arg) -> Arg {
    let mut help = match argument.get_action() {
        ArgAction::Help => message!("Print help").into(),
        ArgAction::Version => message!("Print version").into(),
        _ => own_words(argument.get_help()),
    };
    let heading =
        if argument.is_positional() { translated("Arguments") } else { translated("Options") };
    let argument = argument.help_heading(heading).long_help(None);
    if !argument.get_action().takes_values() {
        return argument.help(help);
    }
    if let [value] = argument.get_default_values() {
        help = message!("{help} [default: {value}]", value = value.display()).into();
    }
    let values = argument.get_possible_values();
    if values.iter().any(|value| value.get_help().is_some()) {
        for value in &values {
            help += &format!("\n- {}: {}", value.get_name(), own_words(value.get_help()));
        }
    } else if !values.is_empty() {
        let values = values.iter().map(|value| value.get_name()).join(", ");
        help = message!("{help} [possible values: {values}]").into();
    }
    argument.help(help).hide_default_value(true).hide_possible_values(true)
}

fn own_words(text: Option<&StyledStr>) -> String {
    translated(&text.map(StyledStr::to_string).unwrap_or_default()).to_owned()
}
