//! Reading and editing a C, C++, Python or Java source, in one vocabulary for all four.

mod constant;
mod highlight;
mod macros;
mod numbers;
mod platform;
mod spelling;
mod splice;
mod tree;
mod variables;

pub use self::constant::{is_constant_test, mistaken_power, value_of};
pub use self::highlight::{Highlight, highlights};
pub use self::macros::expanded;
pub use self::numbers::constants;
pub use self::platform::PlatformDifference;
pub use self::spelling::Spelling;
pub use self::splice::{Splice, line_end, spliced};
pub use self::tree::{Node, Role, Syntax};
pub use self::variables::{Variable, is_in_a_size, prints, target, variables};
