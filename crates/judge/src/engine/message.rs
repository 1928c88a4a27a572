//! A sentence and its named values, kept apart until someone reads it.

use std::fmt::{self, Display};

/// What the judge has to say. Make one with [`message!`] or [`counted!`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    template: &'static str,
    values: Vec<(&'static str, Value)>,
}

/// What stands for a name in a template.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    Text(String),
    /// Words of our own: a noun with its count, or another sentence.
    Words(Message),
}

/// A [`Message`]: `message!("row {row} has {found}", row = line + 1, found)`.
macro_rules! message {
    ($template:literal) => {
        $crate::engine::Message::new($template, Vec::new())
    };
    ($template:literal, $($name:ident $(= $value:expr)?),+ $(,)?) => {{
        #[allow(unused_imports, reason = "a value that is a message needs no trait")]
        use $crate::engine::message::ToValue;
        // The compiler checks the names against the template. `concat!` forbids implicit captures.
        let _ = || format!(concat!($template), $($name = ""),+);
        let values = vec![$((stringify!($name), message!(@ $name $($value)?).to_value())),+];
        $crate::engine::Message::new($template, values)
    }};
    (@ $name:ident) => { $name };
    (@ $name:ident $value:expr) => { $value };
}

/// A noun with its count: `counted!(rows, "{count} row", "{count} rows")`.
macro_rules! counted {
    ($count:expr, $one:literal, $many:literal $(,)?) => {{
        let count = $count;
        if count == 1 { message!($one, count) } else { message!($many, count) }
    }};
}

impl Message {
    pub const fn new(template: &'static str, values: Vec<(&'static str, Value)>) -> Self {
        Self { template, values }
    }

    /// This sentence, and `next` after it.
    pub fn then(&self, next: &Self) -> Self {
        message!("{first} {next}", first = self, next)
    }

    /// Being inherent, this wins over [`ToValue`], so a message inside another stays a message.
    pub fn to_value(&self) -> Value {
        Value::Words(self.clone())
    }
}

/// A symbol such as `N`, which is the same in every language.
impl From<&str> for Message {
    fn from(symbol: &str) -> Self {
        message!("{symbol}", symbol)
    }
}

/// Anything that can be shown can be a value.
pub trait ToValue {
    fn to_value(&self) -> Value;
}

impl<T: Display + ?Sized> ToValue for T {
    fn to_value(&self) -> Value {
        Value::Text(self.to_string())
    }
}

impl Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut pieces = self.template.split('{');
        f.write_str(pieces.next().unwrap_or_default())?;
        for (name, after) in pieces.filter_map(|piece| piece.split_once('}')) {
            match self.values.iter().find(|(known, _)| *known == name) {
                Some((_, Value::Text(text))) => f.write_str(text)?,
                Some((_, Value::Words(words))) => words.fmt(f)?,
                None => write!(f, "{{{name}}}")?,
            }
            f.write_str(after)?;
        }
        Ok(())
    }
}

impl std::error::Error for Message {}

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;

    #[test]
    fn values_are_filled_in_once_and_stay_text() {
        let found = "{rows}";
        let rows = counted!(1, "{count} row", "{count} rows");
        let message = message!("It has {rows}, not {found}.", rows, found);
        assert_eq!(message.to_string(), "It has 1 row, not {rows}.");
    }
}
