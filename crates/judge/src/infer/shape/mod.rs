//! The shape of an input: its lines, lists and repeats, and which values count them.
//!
//! [`search`] proposes shapes from one sample, [`fit`] lays each over all the samples, and the
//! simplest wins that agrees with the [`reading`] of the right program.

mod fit;
mod grammar;
mod reading;
mod sample;
mod search;

pub use self::fit::{Hints, Misfit, ShapeFit, first_slot};
pub use self::grammar::{Count, ShapePart, SlotId};
pub use self::reading::label;
pub use self::sample::Tokens;
pub use self::search::{Proposal, shapes};
