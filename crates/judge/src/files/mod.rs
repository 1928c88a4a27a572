//! Reading what people saved, and writing where they say.

mod archive;
mod companions;
mod destination;
mod pasted;
mod scratch;
mod source;
mod table;
mod text;
mod unpack;
mod xml;

pub use self::archive::{Archive, zipped};
pub use self::companions::{height, normalised};
pub use self::destination::{Destination, Staging, add_new, is_free, save_as_new};
pub use self::pasted::language_in;
pub use self::scratch::Scratch;
pub use self::source::{Companion, Lexeme, Source};
pub use self::table::{Rows, read_table};
pub use self::text::{decode, encoding_of, is_unambiguous, read_file, text_of};
pub use self::unpack::{MOST_BYTES, MOST_FILES, below, unpack};
pub use self::xml::Element;
