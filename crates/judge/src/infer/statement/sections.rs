//! Cutting a statement at its headings, into prose and samples.

use itertools::Itertools;

use crate::model::cleaned;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Section {
    Task,
    Input,
    Output,
    Limits,
    /// It explains a sample, or says where the problem is from.
    Remarks,
}

#[derive(Debug, PartialEq)]
pub struct Sample {
    pub input: String,
    /// In plain text, prose may follow it with nothing to mark the end.
    pub output: Option<String>,
}

#[derive(Clone, Copy, PartialEq)]
enum HeadingKind {
    Prose(Section),
    /// It stands above the samples, which may have no headings of their own.
    Samples,
    SampleInput,
    SampleOutput,
}

/// The lines below a heading, and the blocks of code among them.
struct Body {
    heading: HeadingKind,
    lines: Vec<String>,
    blocks: Vec<Vec<String>>,
}

pub fn split(text: &str) -> (Vec<(Section, String)>, Vec<Sample>) {
    let (mut prose, mut samples) = (Vec::new(), Vec::<Sample>::new());
    for Body { heading, lines, blocks } in bodies(text) {
        let data = || data(blocks.first().unwrap_or(&lines));
        match heading {
            HeadingKind::Prose(section) => prose.push((section, lines.join("\n"))),
            HeadingKind::Samples => {
                samples.extend(blocks.iter().tuples().map(|(input, output)| Sample {
                    input: self::data(input),
                    output: Some(self::data(output)),
                }))
            }
            HeadingKind::SampleInput => samples.push(Sample { input: data(), output: None }),
            HeadingKind::SampleOutput => {
                samples.last_mut().map(|last| last.output.get_or_insert_with(data));
                // Limits often follow the last sample with no heading.
                prose.push((Section::Remarks, lines.join("\n")));
            }
        }
    }
    let is_given = |it: &Sample| !["", "无", "(无)", "（无）"].contains(&it.input.trim());
    (prose, samples.into_iter().filter(is_given).unique_by(|it| it.input.clone()).collect())
}

fn bodies(text: &str) -> Vec<Body> {
    pattern!(QUOTE = r"^ {0,3}> ?");
    pattern!(LABELLED = r"^```(?:(in)|out)(?:put)?\d*$");
    let body = |heading| Body { heading, lines: Vec::new(), blocks: Vec::new() };
    let text = cleaned(text);
    let is_quoted = text.lines().any(|it| QUOTE.is_match(it) && heading(&it[1..], &[]).is_some());
    let (mut bodies, mut is_in_a_block) = (vec![body(HeadingKind::Prose(Section::Task))], false);
    let mut is_the_block_quoted = false;
    for line in text.lines() {
        let is_a_quote = match is_in_a_block {
            true => is_the_block_quoted,
            false => is_quoted || QUOTE.is_match(line) && line.contains("```"),
        };
        let bare = if is_a_quote { QUOTE.replace(line, "") } else { line.into() };
        let is_a_fence = ["```", "~~~"].iter().any(|it| bare.trim_start().starts_with(it));
        let found = match LABELLED.captures(bare.trim()).map(|it| it.get(1)) {
            _ if is_in_a_block => None,
            Some(Some(_)) => Some((HeadingKind::SampleInput, "")),
            Some(None) => Some((HeadingKind::SampleOutput, "")),
            None => heading(&bare, &bodies),
        };
        // A block's label may repeat the heading above it.
        let is_new = |heading| !is_a_fence || bodies.last().is_none_or(|it| it.heading != heading);
        let rest = found.map_or(&*bare, |it| it.1).to_owned();
        bodies.extend(found.filter(|it| is_new(it.0)).map(|it| body(it.0)));
        let Some(body) = bodies.last_mut() else { continue };
        if is_a_fence {
            (is_in_a_block, is_the_block_quoted) = (!is_in_a_block, bare != line);
            body.blocks.extend(is_in_a_block.then(Vec::new));
        } else if let Some(block) = body.blocks.last_mut().filter(|_| is_in_a_block) {
            block.push(rest.clone());
            // A format or a limit may be set as code.
            body.lines.extend((body.heading == HeadingKind::Prose(Section::Input)).then_some(rest));
        } else {
            body.lines.push(rest);
        }
    }
    bodies
}

/// The heading that `line` is or starts with, and what follows it on the line.
fn heading<'a>(line: &'a str, before: &[Body]) -> Option<(HeadingKind, &'a str)> {
    pattern!(MARKED = r"^([^:：】]*[:：】][*\s]*)(.*)$");
    pattern!(MARKS = r"(?i)[#*_【】\[\]()（）:：.、\s\u{feff}]|复制|copy|[一二三四五]");
    pattern!(
        HEADING = r"(?i)^\d?(?:"
        r"(?<remarks>.{0,4}(?:样例|示例)\d*(?:解释|说明)\d*|(?:题目)?来源|source|解释|.{0,7}explanation.{0,12})"
        r"|(?<input>(?:样例|示例|用例)\d*输入|输入(?:样例|示例|用例)|(?:sample|example)\d*input|input(?:sample|example))\d*"
        r"|(?<output>(?:样例|示例|用例)\d*输出|输出(?:样例|示例|用例)|(?:[期预][望期]|正确)输出|(?:sample|example|expected)\d*output|output(?:sample|example))\d*"
        r"|(?<samples>(?:输入输出|测试)?(?:样例|示例|用例)|examples?|samples?(?:tests?)?)\d*"
        r"|(?<reads>输入(?:格式|描述|说明|要求|形式|数据)?|(?:the)?input(?:format|specification|description)?)(?<number>\d*)"
        r"|(?<prints>输出(?:格式|描述|说明|要求|形式|数据)?|(?:the)?output(?:format|specification|description)?)\d*"
        r"|(?<limits>数据(?:范围|规模|说明|约定|限制).{0,5}|限制(?:条件)?|约定|说明/?提示|提示|说明|备注|子任务|constraints?|limits|hints?|notes?)"
        r"|(?:题目|问题)?描述|题目背景|题意翻译|题面翻译|(?:problem)?(?:description|statement)"
        r")$"
    );
    pattern!(OF_FILES = r"(?i)^(?:standard|std(?:in|out)|标准|\S+\.(?:in|out|txt)\b)");
    let starts =
        MARKED.captures(line).map(|it| it.extract::<2>().1).filter(|it| !OF_FILES.is_match(it[1]));
    let (found, rest) = [[line, ""]].into_iter().chain(starts).find_map(|[start, rest]| {
        let key = MARKS.replace_all(start, "").into_owned();
        let groups = HEADING.captures(&key)?;
        let has = |name| groups.name(name).is_some_and(|it| !it.is_empty());
        let last = before.last().map(|it| it.heading);
        let is_among_samples = has("number")
            || before.iter().any(|it| it.heading == HeadingKind::Prose(Section::Output))
                && ["输入", "input"].contains(&&*key.to_lowercase())
            || last == Some(HeadingKind::Samples);
        let heading = match () {
            () if has("remarks") => HeadingKind::Prose(Section::Remarks),
            () if has("input") || has("reads") && is_among_samples => HeadingKind::SampleInput,
            () if has("output") || has("prints") && last == Some(HeadingKind::SampleInput) => {
                HeadingKind::SampleOutput
            }
            () if has("samples") => HeadingKind::Samples,
            () if has("reads") => HeadingKind::Prose(Section::Input),
            () if has("prints") => HeadingKind::Prose(Section::Output),
            () if has("limits") => HeadingKind::Prose(Section::Limits),
            () => HeadingKind::Prose(Section::Task),
        };
        Some((heading, rest))
    })?;
    Some((found, rest))
}

/// A sample's lines, without what copying adds to them.
fn data(lines: &[String]) -> String {
    let lines = &lines[..lines.len()
        - lines
            .iter()
            .rev()
            .take_while(|it| {
                ["", "---"].contains(&it.trim()) && lines.iter().any(|it| it.trim().is_empty())
            })
            .count()];
    let is_a_button = |line: &&str| ["复制", "copy"].contains(&&*line.trim().to_lowercase());
    let mut lines =
        lines.iter().map(|it| it.trim_end()).skip_while(|it| it.is_empty() || is_a_button(it));
    let text = lines.join("\n").replace('\u{a0}', " ");
    let text = text
        .trim_end()
        .strip_prefix('`')
        .and_then(|it| it.strip_suffix('`'))
        .map_or(text.clone(), |it| it.replace('`', ""));
    let lines = text.trim_end().lines().collect_vec();
    let is_double_spaced = lines.iter().skip(1).step_by(2).all(|it| it.is_empty());
    let lines = lines.into_iter().step_by(1 + usize::from(is_double_spaced)).collect_vec();
    let indented = lines.iter().filter(|it| !it.is_empty());
    let margin = indented.map(|it| it.len() - it.trim_start_matches([' ', '\t']).len()).min();
    lines.iter().map(|it| format!("{}\n", it.get(margin.unwrap_or(0)..).unwrap_or(""))).collect()
}
