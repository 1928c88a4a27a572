//! A statement's prose, sentence by sentence.

use super::plain::plain;
use super::sections::Section;

pattern!(pub DENIED = r"(?i)不保证|不一定|未必|可能不|not (?:guaranteed|necessarily|always)");

pub struct Sentence {
    pub section: Section,
    /// In the [plain](super::plain) spelling.
    pub text: String,
    /// Whether it holds for some of the tests only, as in 对于 30% 的数据.
    pub is_partial: bool,
    /// Where the words start with which it promises something.
    pub promise: Option<usize>,
}

impl Sentence {
    pub fn allows_many_answers(&self) -> bool {
        pattern!(
            MANY_ANSWERS = r"(?i)输出任意|任意输出|任意一[种个组].{0,4}即可|(?:print|output) any(?:$|,| (?:one|of|such|valid|correct|possible|solution|answer))|any of them|any (?:one|order|valid)"
        );
        self.section != Section::Remarks && MANY_ANSWERS.is_match(&self.text)
    }
}

pub fn of(prose: &[(Section, String)]) -> Vec<Sentence> {
    pattern!(END = r"[;!?]|\.(?: |$)");
    pattern!(
        TIER = r"(?i)\b\d\d?%|[^\d]\d\d?%|subtask|子任务|测试点 ?\d|\d ?个测试点|特殊性质|部分数据|另外?有"
    );
    pattern!(ALL = r"(?i)100%|(?:所有|全部)的?(?:测试|数据|评测)|all (?:the )?(?:test|data)");
    pattern!(OF_DATA = r"(?i)数据|测试|subtask|子任务|特殊性质|test|data|cases|points");
    pattern!(EXAMPLE = r"(?i)样例|例如|比如|示例|\b(?:example|sample|e\.g)|in the \w+ test");
    let has_powers =
        prose.iter().any(|it| it.1.contains(['^', '⁵', '⁹', '⁶']) && !is_doubled(&it.1));
    let mut sentences = Vec::new();
    for (section, text) in prose {
        for line in plain(text, has_powers).lines() {
            let mut is_an_example = false;
            // A tier goes on past a semicolon, but not past a full stop.
            for whole in line.replace("对于", "。对于").split('。') {
                let mut is_partial = false;
                for text in END.split(whole).map(str::trim).filter(|it| !it.is_empty()) {
                    let is_a_tier = TIER.is_match(text) && OF_DATA.is_match(text);
                    is_partial = !ALL.is_match(text) && (is_partial || is_a_tier);
                    is_an_example |= EXAMPLE.find(text).is_some_and(|it| it.start() < 16);
                    let section = match section {
                        Section::Remarks | Section::Task | Section::Output
                            if is_a_tier || ALL.is_match(text) && !is_an_example =>
                        {
                            Section::Limits
                        }
                        Section::Task | Section::Limits if is_an_example => Section::Remarks,
                        other => *other,
                    };
                    let promise = promise(text, section);
                    sentences.push(Sentence {
                        section,
                        text: text.to_owned(),
                        is_partial,
                        promise,
                    });
                }
            }
        }
    }
    sentences
}

/// Whether a copy has its formulas twice, and then some of them without their `^`.
fn is_doubled(text: &str) -> bool {
    text.contains(r"\le") && text.contains('≤') && !text.contains('$')
}

fn promise(text: &str, section: Section) -> Option<usize> {
    pattern!(
        OF_THE_INPUT = r"(?i)(?:数据|输入|题目|测试点?)(?:均|都)?(?:保证|确保)|(?:^|[,(])保证|guarantee[ds]?(?: that)?|(?:may|can) (?:safely )?assume(?: that)?|可以(?:假[设定]|认为)"
    );
    pattern!(ANY = r"(?i)保证|确保|一定|必定|不会|总是|假[设定]|\b(?:always|never|assume|will not|won't|ensured?)\b"
        r"|[晚早]于|不(?:超过|大于|小于|少于|多于)|\b(?:not exceed|(?:less|more|greater|smaller|larger) than|at most|at least)\b|恰好?有|有且|唯一|存在|至少有|互不|不[重相]|没有|不能|不含|\b(?:do(?:es)? not|don't|cannot|no two|none of)\b|\b(?:(?:later|earlier) than|exactly one|unique|exists?|at least one)\b");
    pattern!(OF_DATA = r"(?i)数据|测试|输入|^[-*\d]|^保证|[≤<]|\b(?:data|input|tests?|all|each)\b");
    // Among the limits, a sample may be explained with no heading.
    let is_about_the_input = section == Section::Input
        || section == Section::Limits && (OF_DATA.is_match(text) || text.len() < 60);
    let text = &DENIED.replace_all(text, |it: &regex::Captures<'_>| " ".repeat(it[0].len()));
    pattern!(
        GIVEN = r"(?i)(?:已知|其中|known that|you know that)[^,]{0,12}(?:有一|存在|恰好?有|有且|只有|唯一|至少|一定|there (?:is|exists)|exactly one|at least)"
    );
    let given = GIVEN.find(text).filter(|_| section == Section::Task).map(|it| it.start());
    let found = OF_THE_INPUT.find(text).map(|it| it.end()).or(given);
    let weaker = ANY.find(text).filter(|_| is_about_the_input);
    // What "never" or 一定 promises stands on both sides of it.
    let start = |it: regex::Match<'_>| match ["保证", "确保"].contains(&it.as_str()) {
        true => it.end(),
        false => text[..it.start()].rfind(',').map_or(0, |at| at + 1),
    };
    found.or(weaker.map(start)).filter(|_| section != Section::Remarks)
}
