//! A mistake on the command line, worded from what clap knows of it.

use std::error::Error;
use std::num::ParseIntError;

use clap::error::{ContextKind, ErrorKind};
use itertools::Itertools;

use super::Message;
use crate::message;
use crate::text::visible;

/// The report of `error`, without colour: it quotes the user's arguments, which must stay text.
pub fn usage_error(error: &clap::Error) -> String {
    let fact = |kind| error.get(kind).map(ToString::to_string).filter(|it| !it.is_empty());
    let Some(complaint) = complaint(error) else {
        return error.render().to_string().lines().map(visible).join("\n");
    };
    let mut lines = vec![message!("error: {complaint}")];
    let suggestions =
        [ContextKind::SuggestedArg, ContextKind::SuggestedSubcommand, ContextKind::SuggestedValue];
    lines.extend(
        suggestions.into_iter().find_map(fact).map(|name| message!("Did you mean {name}?")),
    );
    lines.extend(
        fact(ContextKind::ValidValue).map(|values| message!("The possible values are: {values}")),
    );
    // clap puts its own heading before the forms of the command.
    let usage = fact(ContextKind::Usage).and_then(|it| Some(it.split_once(' ')?.1.to_owned()));
    let usage =
        usage.map(|forms| message!("Usage: {forms}").to_string().lines().map(visible).join("\n"));
    let more = message!("For more information, try '--help'.").to_string();
    lines.iter().map(|line| visible(&line.to_string())).chain(usage).chain([more]).join("\n\n")
}

fn complaint(error: &clap::Error) -> Option<Message> {
    let fact = |kind| error.get(kind).map(ToString::to_string);
    let argument = fact(ContextKind::InvalidArg).or(fact(ContextKind::InvalidSubcommand))?;
    let value = fact(ContextKind::InvalidValue).unwrap_or_default();
    Some(match error.kind() {
        ErrorKind::UnknownArgument => message!("unexpected argument '{argument}' found"),
        ErrorKind::InvalidSubcommand => message!("there is no command '{argument}'"),
        ErrorKind::MissingRequiredArgument => {
            message!("these arguments are required, and were not given: {argument}")
        }
        ErrorKind::ArgumentConflict => match fact(ContextKind::PriorArg)? {
            other if other == argument => {
                message!("'{argument}' cannot be used more than once")
            }
            other => message!("'{argument}' cannot be used with '{other}'"),
        },
        ErrorKind::InvalidValue if value.is_empty() => {
            message!("'{argument}' needs a value")
        }
        ErrorKind::InvalidValue | ErrorKind::TooManyValues => {
            message!("invalid value '{value}' for '{argument}'")
        }
        ErrorKind::ValueValidation => {
            let reason = match error.source()? {
                reason if reason.is::<ParseIntError>() => {
                    message!("expected a whole number").into()
                }
                reason => reason.to_string(),
            };
            message!("invalid value '{value}' for '{argument}': {reason}")
        }
        _ => return None,
    })
}
