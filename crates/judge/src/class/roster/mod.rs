//! The school's own list of a class, which settles who is who.

mod evidence;
mod matching;
mod read;

pub use self::matching::settle;
pub use self::read::read_roster;
