//! The promises of a statement that were not understood. No generated input can be trusted to keep them.

use common::text::clipped;
use itertools::Itertools;

use super::clues::Findings;
use super::draft::{Content, InputDraft, Value};
use super::statement::{DENIED, ProblemStatement};
use crate::model::Message;

/// The columns of a promise that are quoted.
const QUOTED: usize = 120;

pub fn find(draft: &InputDraft, statement: &ProblemStatement, findings: &mut Findings) {
    pattern!(BREAK = r"(?i)[,:()]|并?且|\band\b");
    pattern!(HAS_WORDS = r"\p{Han}{2}|[A-Za-z]{3,}");
    pattern!(OF_THE_FORM = r"(?i)误差|精度|error|digits|整数|实数|随机|字母|字符|空格|小数|格式|前导|结[束尾]标|以.{0,8}结[束尾]|不[必用需]|所给的数据|[以如]下|条件|约束|非空|不为空|换行|空行|重复|^ ?(?:对于|所有|全部|输入|给出|数据|测试|的|均|都|是|合法|有效|正确|100%| )+$"
        r"|integer|random|letter|character|space|decimal|format|leading|following|constraint|empty|print|\bmay\b|可能|输出|blank|line break|input is (?:valid|correct)|^ ?(?:it is|that|you|the input|all \w+) ?$");
    pattern!(
        OF_THE_TASK = r"(?i)答案|结果|[有无]解|栈|队列|至少|恰好|存在|[晚早]于|answer|result|solution|stack|queue|at least|exactly|exist"
    );
    // These ask for something wherever they stand outside a limit or a promise that is kept.
    pattern!(DEMANDS = r"(?i)至少[有含存在包]|存在|恰好有?[一两]|[晚早]于|不(?:超过|大于|小于|少于|多于)"
        r"|at (?:least|most)|exactly (?:one|two)|exist|not exceed|(?:less|more|greater|smaller|larger|later|earlier) than");
    // These say what a value means, how many places it has, or what is allowed all the same.
    pattern!(
        NO_PROMISE = r"(?i)^ ?(?:分别|依次)?(?:表示|代表)|^ ?(?:denoting|representing)|位小数|小数点后|decimal (?:place|point)" r"|^ ?(?:但|but ).*(?:可以|可能|\b(?:may|can)\b)"
    );
    pattern!(OF_THE_LAYOUT = r"(?i)空格|小数|误差|精度|space|decimal|after the point|error");
    pattern!(
        OF_THE_END = r"(?i)最后|结[束尾]|不.{0,4}(?:处理|输出|算|是)|\b(?:last|end|ends|processed|exactly once)\b"
    );
    let ends_data = |&(at, value): &(usize, &Value)| {
        at > 0
            && value.fixed_text().is_some()
            && draft.values.get(at + 1).is_none_or(|it| it.row > value.row)
            && !matches!(&draft.rows[value.row].content, Content::Forms(it) if it.len() > 1)
    };
    findings
        .kept
        .extend(draft.values.iter().enumerate().any(|it| ends_data(&it)).then_some(&*OF_THE_END));
    findings.unkept.extend(twin_lines(draft));
    for (at, sentence) in statement.sentences.iter().enumerate().filter(|it| !it.1.is_partial) {
        let limits = statement
            .bounds
            .iter()
            .filter(|it| it.sentence == at)
            .map(|it| &it.range)
            .collect_vec();
        let start = sentence.promise.unwrap_or(sentence.text.len());
        // A limit stands as one sign, so that its own commas and words count for nothing.
        let marked = sentence.text.char_indices().skip_while(|it| it.0 < start);
        let marked: String = marked
            .map(|(at, it)| if limits.iter().any(|it| it.contains(&at)) { '§' } else { it })
            .collect();
        let is_unread = |clause: &str| {
            let is_of_the_form = OF_THE_FORM.is_match(clause) && !OF_THE_TASK.is_match(clause)
                || NO_PROMISE.is_match(clause)
                || DENIED.is_match(clause);
            let rest = findings
                .kept
                .iter()
                .fold(clause.to_owned(), |rest, it| it.replace_all(&rest, "§").into_owned());
            DEMANDS.is_match(&rest) && !OF_THE_LAYOUT.is_match(&rest)
                || HAS_WORDS.is_match(&rest) && !rest.contains('§') && !is_of_the_form
        };
        if BREAK.split(&marked).any(is_unread) || sentence.allows_many_answers() {
            findings.unkept.push(message!("“{text}”", text = clipped(&sentence.text, QUOTED)));
        }
    }
}

/// A statement may describe two like lines at once. Its names then go to the first, and what it says
/// of one value against another is not known of the second.
fn twin_lines(draft: &InputDraft) -> impl Iterator<Item = Message> {
    let line = |row: usize| draft.values.iter().filter(|it| it.row == row).collect_vec();
    (0..draft.rows.len()).map(line).tuple_windows().flat_map(|(first, second)| {
        let is_related = |value: &&Value| {
            value
                .number()
                .is_some_and(|it| draft.ranges[it].formulas.iter().any(|it| !it.is_empty()))
        };
        let at = first.iter().position(|it| it.called.is_some() && is_related(it))?;
        (first.len() == second.len()
            && second.iter().all(|it| it.called.is_none() && it.extents.is_empty()))
        .then(|| {
            message!(
                "whether what is said of `{first}` holds for `{second}` too",
                first = first[at].name,
                second = second[at].name
            )
        })
    })
}
