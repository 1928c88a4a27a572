//! A description that has been read and checked.

use std::sync::Arc;

use common::InputError;

use super::syntax::Statement;
use super::text::{Conflict, Text};
use super::write::{self, Reach};
use super::{check, cpp, parse, read, recipes};
use crate::model::schedule::{SMALL, UNBOUNDED};
use crate::model::{Dice, Generator, Message, Recipe, Validator};

/// How many inputs are tried before it is said that there are none.
const TRIES: u64 = 200;
/// Of so many small inputs, so many may be read otherwise than they were written.
const FIRST_TRIES: u64 = 40;
const MOST_MISREAD: u64 = 20;

pub struct Description {
    text: Text,
    statements: Vec<Statement>,
    /// The names whose values decide how long the input is.
    sizes: Vec<Text>,
    pub edges: Vec<Recipe>,
    pub limits: Vec<Recipe>,
    /// Says why no input has every size at its limit, if none does.
    pub caveat: Option<Message>,
}

impl Description {
    /// Refuses a description that nothing satisfies, or that allows a huge input.
    pub fn new(text: &str) -> Result<Self, InputError> {
        let description = Self::untried(text)?;
        let reason = description.try_out().map_err(|conflict| conflict.within(text))?;
        let caveat = reason.map(|it| message!("No case has every size at its limit.").then(&it));
        Ok(Self { caveat, ..description })
    }

    /// As [`new`](Self::new), but no input is made. That is enough for one that only validates.
    pub fn untried(text: &str) -> Result<Self, InputError> {
        let statements = parse::description(text)?;
        let sizes = check::sizes(&statements).map_err(|conflict| conflict.within(text))?;
        let (edges, limits) = recipes::all(&statements, &sizes);
        let text = text.trim_start_matches('\n').trim_end().into();
        Ok(Self { text, statements, sizes, edges, limits, caveat: None })
    }

    fn try_out(&self) -> Result<Option<Message>, Conflict> {
        // A few inputs may be lost to a rule that is seldom broken, but not most.
        let mut misread = 0;
        for stream in 0..FIRST_TRIES {
            let mut dice = Dice::random(0, stream, SMALL, &[]);
            match write::input(&self.statements, &self.sizes, Reach::FULL, &mut dice) {
                Ok(input) if let Err(conflict) = self.read_back(&input) => match misread {
                    ..MOST_MISREAD => misread += 1,
                    _ => return Err(conflict),
                },
                Err(conflict) if conflict.is_fatal => return Err(conflict),
                // Where even the smallest input is long, one is enough.
                Ok(input) if input.len() > 10_000 => break,
                _ => {}
            }
        }
        let attempt = |stream, scale, loading: &[_]| match self
            .generate(&mut Dice::random(0, stream, scale, loading), Reach::FULL)
        {
            Err(conflict) if conflict.is_fatal => Err(conflict),
            other => Ok(other.err()),
        };
        let Some(Conflict { rule, reason, .. }) = attempt(0, UNBOUNDED, &self.limits[0].1)? else {
            return Ok(None);
        };
        for stream in 0..TRIES {
            if attempt(stream, SMALL << (stream % 6), &[])?.is_none() {
                return Ok(Some(message!(
                    "At `{rule}`, {reason}.",
                    rule = common::text::visible(&rule)
                )));
            }
        }
        Err(rule.fatal(message!("no input was found that fits the description: {reason}")))
    }

    /// What is written is read back, so that no input is ever used which `validate` would refuse.
    pub fn generate(&self, dice: &mut Dice<'_>, reach: Reach) -> Result<String, Conflict> {
        let input = write::input(&self.statements, &self.sizes, reach, dice)?;
        self.read_back(&input).map(|()| input)
    }

    fn read_back(&self, input: &str) -> Result<(), Conflict> {
        let reason = || {
            message!(
                "it cannot be told where one value ends and the next begins, or two rules disagree"
            )
        };
        read::input(&self.statements, input)
            .map_err(|mismatch| mismatch.rule.as_ref().unwrap_or(&self.text).conflict(reason()))
    }

    pub fn validate(&self, input: &str) -> Result<(), InputError> {
        read::input(&self.statements, input)
            .map_err(|mismatch| InputError::new(input, mismatch.span, mismatch.complaint))
    }

    pub fn validator(self: &Arc<Self>) -> Validator {
        let (description, cpp) = (self.clone(), self.cpp(["", ""]));
        Validator { check: Box::new(move |input| description.validate(input)), cpp }
    }

    /// The same check as a C++ program, with further statements before and after it.
    pub fn cpp(&self, around: [&str; 2]) -> String {
        cpp::validator(&self.statements, around)
    }

    /// Its inputs keep within `reach`, unless the dice ask for them in full.
    pub fn generator(self: &Arc<Self>, reach: Reach) -> Generator {
        let (description, edges, limits) = (self.clone(), self.edges.clone(), self.limits.clone());
        let roll = Box::new(move |dice: &mut Dice<'_>| {
            let reach = if dice.is_in_full() { Reach::FULL } else { reach };
            description.generate(dice, reach).ok()
        });
        // Where a line has several forms, the largest sizes alone may give a short one.
        Generator { roll, edges, largest_among: limits.len(), limits }
    }

    pub fn text(&self) -> &str {
        &self.text
    }
}
