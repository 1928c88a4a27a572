//! A problem's way of judging, as a C++ program that another system can call.

use anyhow::{Result, bail};

use crate::model::{Comparison, Convention, PortableChecker, Problem, Spacing};

/// `None` where the usual comparison, line by line, will do.
pub fn source_unless_plain(problem: &Problem, target: Convention) -> Result<Option<String>> {
    match problem.checker.portable.clone()? {
        PortableChecker::Comparison(it) if it == Comparison::default() => Ok(None),
        checker => source_for(&checker, target).map(Some),
    }
}

pub fn source_for(checker: &PortableChecker, target: Convention) -> Result<String> {
    let switch = match target {
        Convention::Kattis(_) => "#define KATTIS\n",
        Convention::Hustoj => "#define FPS\n",
        _ => "",
    };
    let framed = |function: &str| [switch, include_str!("checker_frame.cpp"), function].concat();
    Ok(match checker {
        PortableChecker::Function(function) => framed(function),
        PortableChecker::Comparison(it) if *it == Comparison::default() => {
            framed(include_str!("line_checker.cpp"))
        }
        PortableChecker::Comparison(it)
            if matches!(it.spacing, Spacing::Ignored | Spacing::WithinLines) =>
        {
            framed(&(constants(it) + include_str!("word_checker.cpp")))
        }
        PortableChecker::Comparison(_) => {
            bail!(message!("no export can compare white space just as this problem does"))
        }
        PortableChecker::Program(text, own) if *own == target => text.clone(),
        PortableChecker::Program(
            text,
            Convention::Testlib | Convention::TestlibByWords | Convention::Polygon { .. },
        ) => {
            // testlib itself says its verdict in the words that Hydro reads.
            match switch.is_empty() && text.contains("registerTestlibCmd") {
                true => text.clone(),
                false => [switch, include_str!("testlib_adapter.cpp"), text].concat(),
            }
        }
        PortableChecker::Program(..) => {
            bail!(message!("this format cannot call the problem's checker as its own judge does"))
        }
    })
}

fn constants(comparison: &Comparison) -> String {
    let (tolerance, ignores_case) =
        (comparison.tolerance.unwrap_or_default(), comparison.ignores_case);
    format!(
        "\nconst bool KEEPS_LINES = {}, IGNORES_CASE = {ignores_case}, READS_NUMBERS = {}, SPARES_WHOLE_NUMBERS = {};\n\
         const double ABSOLUTE = {:e}, RELATIVE = {:e};\n",
        comparison.spacing == Spacing::WithinLines,
        comparison.tolerance.is_some(),
        tolerance.spares_whole_numbers,
        tolerance.absolute,
        tolerance.relative
    )
}
