//! The mistakes that any program can make. Scripts count by these ids, so none may change.

use crate::model::{Category, Label};

pub const ABORTED: Label = Label::new("aborted", || message!("The program aborted"));
pub const BAD_ACCESS: Label = Label::new("bad-access", || message!("A bad access to memory"));
pub const CONSTANT_OUTPUT: Label =
    Label::new("constant-output", || message!("The same output for every input"));
pub const DECIMAL_PLACES: Label =
    Label::new("decimal-places", || message!("The wrong number of decimal places"))
        .of(Category::Digits);
pub const DIVISION_BY_ZERO: Label = Label::new("division-by-zero", || message!("Division by zero"));
pub const DOES_NOT_COMPILE: Label =
    Label::new("does-not-compile", || message!("It does not compile"));
pub const EMPTY_CONTAINER: Label =
    Label::new("empty-container", || message!("Taking from an empty list"));
pub const EXCEPTION: Label = Label::new("exception", || message!("An exception"));
pub const EXIT_CODE: Label =
    Label::new("exit-code", || message!("An exit code other than 0")).of(Category::MissingReturn);
pub const FORMAT_MISMATCH: Label =
    Label::new("format-mismatch", || message!("A format that does not fit its value"))
        .of(Category::FormatMismatch);
pub const FULL_WIDTH_PUNCTUATION: Label =
    Label::new("full-width-punctuation", || message!("Chinese punctuation in the code"));
pub const HUGE_ARRAY: Label = Label::new("huge-array", || message!("An array too large to build"));
pub const INDEX_OUTSIDE_ARRAY: Label =
    Label::new("index-outside-array", || message!("An index outside its array"))
        .of(Category::OutOfRoom);
pub const INDEX_PAST_THE_END: Label =
    Label::new("index-past-the-end", || message!("An index just past the end"))
        .of(Category::PastTheEnd);
pub const INTEGER_OVERFLOW: Label =
    Label::new("integer-overflow", || message!("A number too large for its type"))
        .of(Category::Overflow);
pub const LABEL: Label =
    Label::new("label", || message!("The wrong words beside a number")).of(Category::Label);
pub const LETTER_CASE: Label =
    Label::new("letter-case", || message!("Wrong upper or lower case")).of(Category::Spelling);
pub const MISREADS_THE_INPUT: Label =
    Label::new("misreads-the-input", || message!("The input is misread"));
pub const MISSES_THE_END_OF_INPUT: Label =
    Label::new("misses-the-end-of-input", || message!("The end of the input is missed"))
        .of(Category::EndOfInput);
pub const MISSING_KEY: Label = Label::new("missing-key", || message!("A key that is not there"));
pub const MISSING_RETURN: Label =
    Label::new("missing-return", || message!("A missing or wrong return"))
        .of(Category::MissingReturn);
pub const MISSING_ZEROS: Label =
    Label::new("missing-zeros", || message!("Zeros are missing before a number"))
        .of(Category::Digits);
pub const NARROW_LONG: Label =
    Label::new("narrow-long", || message!("A long has 32 bits on Windows")).of(Category::Overflow);
pub const NARROW_RAND: Label =
    Label::new("narrow-rand", || message!("rand gives small numbers on Windows"));
pub const NEGATIVE_INDEX: Label = Label::new("negative-index", || message!("A negative index"));
pub const NEVER_ENDS: Label =
    Label::new("never-ends", || message!("An endless loop")).of(Category::EndlessLoop);
pub const NUL_BYTES: Label = Label::new("nul-bytes", || message!("Zero bytes in the output"));
pub const NULL_VALUE: Label =
    Label::new("null-value", || message!("An object that was never made"));
pub const OPENS_FILES: Label =
    Label::new("opens-files", || message!("Files in place of standard input"))
        .of(Category::WrongFiles);
pub const OPENS_NO_FILES: Label = Label::new("opens-no-files", || message!("No file is written"));
pub const OTHER_TEXT: Label =
    Label::new("other-text", || message!("Other text in the output")).of(Category::ExtraOutput);
pub const PRINTS_NOTHING: Label = Label::new("prints-nothing", || message!("Nothing is printed"));
pub const PRINTS_OUTSIDE_THE_FILE: Label =
    Label::new("prints-outside-the-file", || message!("The answer is not in the file"));
pub const PROMPT: Label =
    Label::new("prompt", || message!("A prompt in the output")).of(Category::ExtraOutput);
pub const READS_PAST_THE_END: Label =
    Label::new("reads-past-the-end", || message!("Reading past the end of the input"));
pub const SCANF_WITHOUT_AMPERSAND: Label =
    Label::new("scanf-without-ampersand", || message!("scanf gets no address"))
        .of(Category::MissingAmpersand);
pub const SEPARATOR: Label =
    Label::new("separator", || message!("The wrong separator")).of(Category::Layout);
pub const SOURCE_IN_UTF_16: Label =
    Label::new("source-in-utf-16", || message!("The source is in UTF-16"));
pub const SOURCE_NOT_UTF_8: Label =
    Label::new("source-not-utf-8", || message!("The source is not in UTF-8"));
pub const SPACING: Label =
    Label::new("spacing", || message!("Wrong spaces or line breaks")).of(Category::Layout);
pub const SPELLING: Label =
    Label::new("spelling", || message!("A text that is not the statement's"))
        .of(Category::Spelling);
pub const STACK_OVERFLOW: Label =
    Label::new("stack-overflow", || message!("The stack overflows")).of(Category::StackOverflow);
pub const TOO_SLOW: Label = Label::new("too-slow", || message!("Too slow")).of(Category::TooSlow);
pub const UNDEFINED_BEHAVIOUR: Label =
    Label::new("undefined-behaviour", || message!("Undefined behaviour"));
pub const UNINITIALISED: Label =
    Label::new("uninitialised", || message!("A variable with no value")).of(Category::UnsetValue);
pub const UNKNOWN_NAME: Label =
    Label::new("unknown-name", || message!("A name with no value")).of(Category::UnknownName);
pub const USE_AFTER_FREE: Label =
    Label::new("use-after-free", || message!("Memory used after it is freed"));
pub const VOID_MAIN: Label = Label::new("void-main", || message!("main returns nothing"));
pub const WINDOWS_FORMAT: Label =
    Label::new("windows-format", || message!("A format that only Windows knows"))
        .of(Category::Layout);
pub const WINDOWS_HEADER: Label =
    Label::new("windows-header", || message!("A header that only Windows has"));
pub const WINDOWS_NAME: Label =
    Label::new("windows-name", || message!("A function that only Windows has"));
pub const WRONG_FILE_NAME: Label =
    Label::new("wrong-file-name", || message!("The wrong file name")).of(Category::WrongFiles);
pub const WRONG_TYPE: Label =
    Label::new("wrong-type", || message!("A value of the wrong type")).of(Category::WrongType);
pub const XOR_FOR_POWER: Label =
    Label::new("xor-for-power", || message!("`^` is taken for a power")).of(Category::Power);
