//! The older form of a `.cdf` file: a compressed stream of Qt's.

use std::io::Read;

use flate2::read::ZlibDecoder;
use nom::bytes::complete::{tag, take};
use nom::combinator::cond;
use nom::multi::length_count;
use nom::number::complete::{be_i32, be_u32, u8};
use nom::sequence::preceded;
use nom::{IResult, Parser};

use super::contest::{LemonCase, LemonContest, LemonTask};

pub const MARK: &[u8] = &[0x20, 0x11, 0x11, 0x27];
/// A checksum and two lengths, which zlib's own make needless.
const HEADER: usize = 2 + 4 + 4;
/// The tasks come before the contestants' results, which can be long.
const MOST_BYTES: u64 = 64 << 20;

type Parsed<'a, T> = IResult<&'a [u8], T, ()>;

/// `None` if the file is damaged.
pub fn contest(file: &[u8]) -> Option<LemonContest> {
    let (packed, _) = (tag::<_, _, ()>(MARK), take(HEADER)).parse(file).ok()?;
    let mut bytes = Vec::new();
    ZlibDecoder::new(packed).take(MOST_BYTES).read_to_end(&mut bytes).ok()?;
    let (_, tasks) = preceded(string, length_count(be_u32, task)).parse(&bytes).ok()?;
    Some(LemonContest { tasks })
}

fn task(bytes: &[u8]) -> Parsed<'_, LemonTask> {
    let mut task = LemonTask::default();
    let flag = || u8.map(|byte| byte != 0);
    let (bytes, names) = (string, string, string, string).parse(bytes)?;
    (task.problem_title, task.source_file_name, task.input_file_name, task.output_file_name) =
        names;
    let (bytes, flags) = (flag(), flag(), be_i32.map(|kind| kind & 0xff)).parse(bytes)?;
    (task.standard_input_check, task.standard_output_check, task.task_type) = flags;
    let (bytes, method) = (be_i32.map(Some), string, be_i32.map(Some), string).parse(bytes)?;
    (task.comparison_mode, task.diff_arguments, task.real_precision, task.special_judge) = method;

    let interactor = cond(task.task_type == 2, (string, string, string));
    let graders = cond(task.task_type >= 3, (pairs, pairs));
    let (bytes, (_, _, compilers, _, cases)) =
        (interactor, graders, pairs, string, length_count(be_u32, case)).parse(bytes)?;
    let compiler_configuration = compilers.into_iter().collect();
    Ok((bytes, LemonTask { compiler_configuration, test_cases: cases, ..task }))
}

fn case(bytes: &[u8]) -> Parsed<'_, LemonCase> {
    let strings = || length_count(be_u32, string);
    let (bytes, (full_score, time_limit, memory_limit, input_files, output_files)) =
        (be_u32, be_u32, be_u32, strings(), strings()).parse(bytes)?;
    Ok((bytes, LemonCase { full_score, time_limit, memory_limit, input_files, output_files }))
}

fn pairs(bytes: &[u8]) -> Parsed<'_, Vec<(String, String)>> {
    length_count(be_u32, (string, string)).parse(bytes)
}

/// UTF-16 after its length in bytes. The greatest length stands for no string at all.
fn string(bytes: &[u8]) -> Parsed<'_, String> {
    let (bytes, length) = be_u32(bytes)?;
    let text = |units| encoding_rs::UTF_16BE.decode_without_bom_handling(units).0.into_owned();
    take(if length == u32::MAX { 0 } else { length }).map(text).parse(bytes)
}

#[cfg(test)]
mod tests {
    use std::io::Write;

    use pretty_assertions::assert_eq;

    use super::*;

    /// A number stands for itself, a flag for one byte, and any other word for a string.
    fn file(words: &str) -> Vec<u8> {
        let bytes = |word: &str| match (word, word.parse::<u32>()) {
            ("true" | "false", _) => vec![u8::from(word == "true")],
            ("null", _) => u32::MAX.to_be_bytes().into(),
            (_, Ok(number)) => number.to_be_bytes().into(),
            _ => {
                let units = Vec::from_iter(word.encode_utf16().flat_map(u16::to_be_bytes));
                [&(units.len() as u32).to_be_bytes()[..], &units].concat()
            }
        };
        let start = [MARK, &[0; HEADER]].concat();
        let mut packed = flate2::write::ZlibEncoder::new(start, flate2::Compression::default());
        words.split_whitespace().for_each(|word| packed.write_all(&bytes(word)).unwrap());
        packed.finish().unwrap()
    }

    #[test]
    fn a_task_is_found_after_an_interactive_one() {
        let words = "期中 2
            guess guess a b true true 2 1 null 3 null lib.h grader.cpp lib.h 0 out 0
            求和 sum sum.in sum.out false true 256 3 -b 6 null 1 gcc disable out 1 40 1500 64 1 1.in 1 1.ans";
        let task = &contest(&file(words)).unwrap().tasks[1];
        assert_eq!(
            (&*task.problem_title, task.task_type, task.real_precision),
            ("求和", 0, Some(6))
        );
        assert_eq!(
            (task.standard_input_check, &*task.compiler_configuration["gcc"]),
            (false, "disable")
        );
        let case = &task.test_cases[0];
        assert_eq!((case.full_score, case.time_limit, &*case.output_files[0]), (40, 1500, "1.ans"));
        assert!(contest(&file("期中 4000000000 guess")).is_none());
    }
}
