//! Building a source with the user's own compiler. Each language's tools have a file of their own,
//! which says how they are found and how they are run.

mod access;
mod attempt;
mod build;
mod c_family;
mod environment;
mod executable;
mod installation;
mod java;
mod job;
mod locals;
mod messages;
mod plan;
mod proof;
mod python;
mod rust;
mod standard;
mod tool;

pub use self::access::header_paths;
pub use self::attempt::Built;
pub use self::build::{build, includes_everything, is_old, precompile};
pub use self::executable::Executable;
pub use self::locals::{read_before_set, sets};
pub use self::messages::{Remark, remarks};
pub use self::plan::{Compiled, Plan};
pub use self::standard::Standard;
