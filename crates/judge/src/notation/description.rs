//! A description that has been read and checked.

use std::collections::HashMap;
use std::sync::Arc;

use common::InputError;
use common::text::visible;
use itertools::Itertools;

use super::expression::Values;
use super::syntax::{Field, Piece, Statement, fields_of};
use super::text::{Conflict, Text};
use super::write::{self, Reach};
use super::{check, cpp, largest, parse, read, recipes};
use crate::model::schedule::{SMALL, UNBOUNDED};
use crate::model::{Constant, Dice, Generator, Message, Recipe, Validator};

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
    /// Says which brackets were read as ranges, and why no input has every size at its limit, if
    /// none does.
    pub caveat: Option<Message>,
}

/// A list of numbers, or a number in each round of a repeat.
pub struct FreeColumn {
    pub name: String,
    /// What some inputs have, in a run for each list or repeat.
    pub runs: Vec<Vec<f64>>,
    /// How many values its range has, if that is always the same.
    pub values: Option<f64>,
    end: usize,
}

impl Description {
    /// Refuses a description that nothing satisfies, or that allows a huge input.
    pub fn new(text: &str) -> Result<Self, InputError> {
        let description = Self::untried(text)?;
        let reason = description.try_out().map_err(|conflict| conflict.within(text))?;
        let unreached = reason.map(|it| message!("No case has every size at its limit.").then(&it));
        let caveat =
            respellings(&description.statements).chain(unreached).reduce(|a, b| a.then(&b));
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
        let (mut misread, mut unmade) = (0, 0);
        for stream in 0..FIRST_TRIES {
            let mut dice = Dice::random(0, stream, SMALL, &[]);
            match write::input(&self.statements, &self.sizes, Reach::FULL, &mut dice) {
                Ok(input) if let Err(conflict) = self.read_back(&input) => match misread {
                    ..MOST_MISREAD => misread += 1,
                    _ => return Err(conflict),
                },
                Err(conflict) if conflict.is_fatal => return Err(conflict),
                Err(_) => unmade += 1,
                // Where even the smallest input is long, one is enough.
                Ok(input) if input.len() > 10_000 => break,
                Ok(_) => {}
            }
        }
        if misread + unmade == 0 && largest::is_plainly_possible(&self.statements, &self.sizes) {
            return Ok(None);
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
                return Ok(Some(message!("At `{rule}`, {reason}.", rule = visible(&rule))));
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

    /// Its inputs keep within `reach`, unless the dice ask for them in full. `constants` are the
    /// reference's.
    pub fn generator(self: &Arc<Self>, reach: Reach, constants: Vec<Constant>) -> Generator {
        let (description, edges, limits) = (self.clone(), self.edges.clone(), self.limits.clone());
        let roll = Box::new(move |dice: &mut Dice<'_>| {
            let reach = if dice.is_in_full() { Reach::FULL } else { reach };
            description.generate(dice, reach).ok()
        });
        let (constants, is_complete) = (Some(constants), reach == Reach::FULL);
        // Where a line has several forms, the largest sizes alone may give a short one.
        Generator { roll, edges, largest_among: limits.len(), limits, constants, is_complete }
    }

    /// The values that `input` has, by name or by how they are described. There is a run for each
    /// list or repeat.
    pub fn values<'a>(&self, input: &'a str) -> HashMap<String, Vec<Vec<&'a str>>> {
        let mut runs = read::runs(&self.statements, input);
        let named = |field: &Field| {
            Some((
                field.name.as_deref().unwrap_or(&field.source).to_owned(),
                runs.remove(&field.place)?,
            ))
        };
        fields_of(&self.statements).flat_map(named).collect()
    }

    /// The lists and columns of numbers that are held to no rule, with their values in some `inputs`.
    pub fn columns<'a>(&self, inputs: impl Iterator<Item = &'a str>) -> Vec<FreeColumn> {
        let read = inputs.map(|it| read::runs(&self.statements, it)).collect_vec();
        let free =
            fields_of(&self.statements).filter(|it| !it.is_a_column() && it.counts.len() < 2);
        let column = |field: &Field| {
            let runs = read.iter().flat_map(|it| it.get(&field.place)).flatten();
            Some(FreeColumn {
                name: visible(field.name.as_deref().unwrap_or(&field.source)),
                runs: runs.map(|run| run.iter().flat_map(|it| it.parse()).collect()).collect(),
                values: field
                    .number()?
                    .steps(&Values::default())
                    .map(|(least, most)| (most - least + 1) as f64),
                end: field.source.end_in(&self.text),
            })
        };
        free.flat_map(column).collect()
    }

    /// The same, with a rule such as `sorted` after each of some of its columns.
    pub fn with_rules(&self, rules: &[(&FreeColumn, &str)]) -> Result<Self, InputError> {
        let mut text = self.text.to_string();
        for (column, rule) in rules.iter().sorted_by_key(|it| it.0.end).rev() {
            text.insert_str(column.end, &format!(" {rule}"));
        }
        Self::untried(&text)
    }

    pub fn text(&self) -> &str {
        &self.text
    }
}

fn respellings(statements: &[Statement]) -> impl Iterator<Item = Message> {
    let pieces = fields_of(statements).flat_map(|field| &field.pieces);
    let respelled = pieces.flat_map(|piece| match piece {
        Piece::Number(range) => Some((visible(&range.source), visible(range.respelled.as_ref()?))),
        _ => None,
    });
    respelled.unique().map(|(written, range)| {
        message!(
            "`{written}` in the description is read as the range `{range}`, not as one letter."
        )
    })
}
