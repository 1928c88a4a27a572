//! Trying a program that has passed on inputs which the problem may not allow.

use anyhow::Result;

use super::reduce::reduce;
use super::report::Question;
use super::search::Exam;
use super::settings::Examiner;
use crate::model::schedule;

/// A doubtful promise is dropped for so small a part of the usual random cases.
const SHARE: u64 = 8;
/// Those are all small, since a promise seldom matters only to large inputs.
const LARGEST_SCALE: u64 = 100;

impl Exam<'_> {
    /// The first of the problem's doubts that makes a difference, and how many cases passed before it.
    pub(super) fn question(&self) -> Result<(Option<Question>, usize)> {
        let (Examiner { problem, settings, .. }, mut passed) = (self.examiner, 0);
        for doubt in &problem.doubts {
            let examiner = Examiner { problem: &doubt.problem, ..self.examiner };
            let mut exam = examiner.begin(self.program, self.source);
            let count = settings.random_cases(self.program.language) / SHARE;
            let cases = match doubt.is_the_only_search {
                true => exam.schedule(),
                false => {
                    let all = schedule::all(&doubt.problem, settings.seed, count).into_iter();
                    all.filter(|case| case.scale <= LARGEST_SCALE).collect()
                }
            };
            if let Some(index) = exam.search(&cases)? {
                let failure = reduce(&mut exam, &cases[index], &[], None)?;
                return Ok((Some(Question { words: doubt.question.clone(), failure }), 0));
            }
            passed += if doubt.is_the_only_search { exam.cases } else { 0 };
        }
        Ok((None, passed))
    }
}
