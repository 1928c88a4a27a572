//! Where the right answers come from, and whose fault it is if they do not come.

use std::fmt;

use anyhow::Result;
use common::language::Message;

/// A solver or a reference program. Only a program needs more than the defaults.
pub trait Oracle: Send + Sync {
    /// One right answer.
    fn answer(&self, input: &str) -> Result<String>;
    /// Whether an input that was generated can be used.
    fn admit(&self, _input: &str, _: Patience) -> Result<Admission> {
        Ok(Admission::Granted)
    }
    /// False for an input that it could not finish.
    fn has_answer(&self, _input: &str) -> bool {
        true
    }
    /// Fails if its answer to `input` comes of a fault, such as an overflow.
    fn audit(&self, _input: &str) -> Result<()> {
        Ok(())
    }
    /// Whether a closer look shows that it was never meant for `input`. That is slow, so it is asked
    /// only before a program is rejected.
    fn disowns(&self, _input: &str) -> Result<bool> {
        Ok(false)
    }
    /// What has been left untested so far, and why.
    fn caveats(&self) -> Vec<Message> {
        Vec::new()
    }
}

/// How long a reference may take to answer.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Patience {
    /// For the hundreds of inputs that can be done without.
    Brief,
    /// For the few that make up a problem's tests.
    Long,
}

/// Attached to an error, as its context, if one of the problem's own programs is to blame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Culprit {
    /// No verdict can be trusted.
    Reference,
    /// One output cannot be judged.
    Checker,
}

impl Culprit {
    pub fn caused(self, error: &anyhow::Error) -> bool {
        error.downcast_ref() == Some(&self)
    }

    /// `None` in place of an error that this one caused.
    pub fn excused<T>(self, result: Result<T>) -> Result<Option<T>> {
        result.map(Some).or_else(|error| if self.caused(&error) { Ok(None) } else { Err(error) })
    }
}

impl fmt::Display for Culprit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self:?}")
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Admission {
    Granted,
    /// It has the right format, but breaks a promise that only solving it can check.
    BreaksAPromise,
    /// The reference cannot finish it.
    OutOfReach,
}
