//! The shape of every problem: parse, solve, write.

use std::borrow::Cow;
use std::io;

use crate::explain::Page;
use crate::{InputError, Output, message};

/// One problem. The implementing type holds its options, which are also its command-line flags.
///
/// A run has three steps: [`parse`](Self::parse) turns text into an `Input`, [`solve`](Self::solve)
/// turns that into an `Answer`, and [`Answer::write`] prints it. [`answer`](Self::answer) does all
/// three. Where an answer can be far larger than its input, it is worked out while it is printed.
pub trait Problem: clap::Args + Default {
    /// The name of the crate and of its program.
    const NAME: &'static str;
    /// What the program does, in one line.
    const SUMMARY: &'static str;
    /// What the input looks like, as a phrase that can follow "Type".
    const FORMAT: &'static str;
    /// A small valid input.
    const SAMPLE: &'static str;
    /// The text of the crate's README, if it has one. The contract tests run its examples.
    const README: &'static str = "";
    /// The text of the crate's `zh.po`, if it has one, which translates its messages.
    const CHINESE: &'static str = "";

    /// A checked input, which may borrow from its text.
    type Input<'text>;
    /// The answer, which may borrow from its input.
    type Answer<'input>: Answer;

    /// Reads and checks a whole input. Nothing can fail after this.
    fn parse<'text>(&self, text: &'text str) -> Result<Self::Input<'text>, InputError>;

    /// Works out the answer.
    fn solve<'input>(&self, input: &'input Self::Input<'_>) -> Self::Answer<'input>;

    /// Works out the same answer as [`solve`](Self::solve), and shows the working on `page`.
    fn explain<'input>(
        &self,
        input: &'input Self::Input<'_>,
        page: &mut Page,
    ) -> Self::Answer<'input> {
        page.say(message!("This solver does not show its working."));
        self.solve(input)
    }

    /// A small input that is valid under these options.
    fn sample(&self) -> Cow<'static, str> {
        Cow::Borrowed(Self::SAMPLE)
    }

    /// Parses, solves and writes in one call.
    fn answer(&self, text: &str) -> Result<String, InputError> {
        Ok(self.solve(&self.parse(text)?).to_text())
    }

    /// What `--explain` prints for `text`, with ANSI colours for `anstream` to keep or strip.
    fn explanation(&self, text: &str) -> Result<String, InputError> {
        let (input, mut page) = (self.parse(text)?, Page::default());
        let answer = self.explain(&input, &mut page);
        page.conclude(&answer);
        Ok(page.to_string())
    }
}

/// An answer. If it also implements [`serde::Serialize`], that form is what `--json` prints.
pub trait Answer {
    /// Writes the answer exactly as the original judge expects it.
    fn write(&self, out: &mut Output<'_>) -> io::Result<()>;

    /// False when the input, or a case in it, has no solution. The program then exits with 1.
    fn is_solved(&self) -> bool {
        true
    }

    /// A line for standard error: a note or a warning.
    fn remark(&self) -> Option<String> {
        None
    }

    /// What [`write`](Self::write) writes, held whole.
    fn to_text(&self) -> String {
        let mut bytes = Vec::new();
        Output::to(&mut bytes, |out| self.write(out)).expect("writing to memory cannot fail");
        String::from_utf8(bytes).expect("answers are text")
    }
}
