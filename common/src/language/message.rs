//! A sentence and its named values, kept apart until someone reads it.

use std::fmt::{self, Display};

use super::translated;

/// Words for a person. Make them with [`message!`](crate::message) or [`plural!`](crate::plural).
/// They display in the language in force.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    template: &'static str,
    /// What its translation is filed under.
    key: &'static str,
    values: Vec<(&'static str, Value)>,
}

/// What stands for a name in a template.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    /// A number, or the user's text.
    Text(String),
    /// Words of our own: a noun with its count, or another sentence.
    Words(Message),
}

/// A [`Message`], written as for `format!`: `message!("row {row} has {found}", row = line + 1)`.
#[macro_export]
macro_rules! message {
    ($template:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::language::with_captures!(
            {$crate::message} {$template} {$($name)*} {@all $template, $($name $(= $value)?,)*}
        )
    };
    (@all $template:literal,) => { $crate::language::Message::new($template, Vec::new()) };
    (@all $template:literal, $($name:ident $(= $value:expr)?,)+) => {{
        #[allow(unused_imports, reason = "a value that is a message needs no trait")]
        use $crate::language::ToValue;
        // The compiler refuses a value that the template does not name.
        let _ = || format!(concat!($template), $($name = ""),+);
        let values = vec![$((stringify!($name), $crate::message!(@ $name $($value)?).to_value())),+];
        $crate::language::Message::new($template, values)
    }};
    (@ $name:ident) => { $name };
    (@ $name:ident $value:expr) => { $value };
}

/// A message with a count in it: `plural!(rows, "{count} row", "{count} rows")`. Chinese has one
/// form, which is filed under the second. Other values may follow.
#[macro_export]
macro_rules! plural {
    ($count:expr, $one:literal, $many:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {{
        let count = $count;
        let many = $crate::message!($many, count $(, $name $(= $value)?)*);
        if count == 1 { many.in_the_singular($one) } else { many }
    }};
}

impl Message {
    #[doc(hidden)]
    pub const fn new(template: &'static str, values: Vec<(&'static str, Value)>) -> Self {
        Self { template, key: template, values }
    }

    #[doc(hidden)]
    pub fn in_the_singular(self, template: &'static str) -> Self {
        Self { template, ..self }
    }

    /// A word from one of the catalogs, such as the name of a seat.
    pub const fn term(english: &'static str) -> Self {
        Self::new(english, Vec::new())
    }

    /// This sentence, and `next` after it.
    pub fn then(&self, next: &Self) -> Self {
        crate::message!("{first} {next}", first = self)
    }

    /// The same words, with `…` in place of every value but those that are `kept`.
    pub fn without_values(&self, kept: &[&str]) -> Self {
        let hidden = |(name, value): &(&'static str, Value)| match value {
            _ if kept.contains(name) => (*name, value.clone()),
            Value::Text(_) => (*name, Value::Text("…".to_owned())),
            Value::Words(words) => (*name, Value::Words(words.without_values(kept))),
        };
        Self { values: self.values.iter().map(hidden).collect(), ..*self }
    }

    // Being inherent, this wins over `ToValue`, so a message inside another stays a message.
    #[doc(hidden)]
    pub fn to_value(&self) -> Value {
        Value::Words(self.clone())
    }
}

/// A symbol such as `N`, which is the same in every language.
impl From<&str> for Message {
    fn from(symbol: &str) -> Self {
        crate::message!("{symbol}")
    }
}

/// Anything that can be shown can be a value.
pub trait ToValue {
    /// The value, shown.
    fn to_value(&self) -> Value;
}

impl<T: Display + ?Sized> ToValue for T {
    fn to_value(&self) -> Value {
        Value::Text(self.to_string())
    }
}

impl Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let template =
            Some(translated(self.key)).filter(|&it| it != self.key).unwrap_or(self.template);
        let mut pieces = template.split('{');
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

impl From<Message> for String {
    fn from(message: Message) -> Self {
        message.to_string()
    }
}

impl std::error::Error for Message {}

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;

    #[test]
    fn values_are_filled_in_once_and_stay_text() {
        let found = "{rows}";
        let rows = crate::plural!(1, "{count} row", "{count} rows");
        let message = crate::message!("It has {rows}, not {found}.");
        assert_eq!(message.to_string(), "It has 1 row, not {rows}.");
        assert_eq!(message.without_values(&["found"]).to_string(), "It has … row, not {rows}.");
    }
}
