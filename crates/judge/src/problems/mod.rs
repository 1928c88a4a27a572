//! One folder for each problem: its statement, cases, known mistakes, animation, C++ solution and checker.
//! Beside those, [`folder`] reads a user's own problem.

mod alkane_isomer;
mod bridge_deal;
mod builtin;
mod contest_rank;
mod drawing;
pub mod folder;
mod format;
mod known;
mod lamp_toggle;
mod lizard_spock;
mod lookup;
mod magic_square;
mod maze_path;
mod minesweeper;
mod names;
mod ten;
mod toy_circle;
mod water_jugs;

pub use self::lookup::{FileNames, find, nearest};
pub use self::ten::{ALL, TEN};
