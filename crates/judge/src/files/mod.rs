//! Reading what people saved, and writing where they say.

mod archive;
mod companions;
mod destination;
mod scratch;
mod source;
mod text;

pub use self::archive::Archive;
pub use self::companions::{height, normalised};
pub use self::destination::{Destination, Staging, save_as_new};
pub use self::scratch::Scratch;
pub use self::source::{Lexeme, Source};
pub use self::text::{decode, encoding_of, is_unambiguous, read_file, text_of};
