//! Expanding the macros that stand for no one value, such as `rep(i, n)` and `all(v)`, which would
//! mislead the grammar.

use itertools::Itertools;
use regex::Captures;

use crate::files::Source;

pattern!(DEFINITION = r"(?m)^[ \t]*#[ \t]*define[ \t]+(\w+)(?:\(([\w \t,]*)\))?((?:.*\\\r?\n)*.*)");
pattern!(
    STATEMENT = r"\b(?:for|while|if|return|cin|cout|scanf|printf)\b|[;{]|[^=!<>]=[^=]|\(\) *,"
);
pattern!(WORD = r#""(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|\w+"#);

/// One macro may use another, to this depth.
const ROUNDS: usize = 4;
/// An expansion that grows past this many bytes is given up.
const LONGEST: usize = 1 << 20;

struct Macro {
    name: String,
    parameters: Option<Vec<String>>,
    body: String,
    /// Where its definition ends.
    end: usize,
}

/// The text of a C or C++ source with those macros expanded. Lines keep their numbers.
pub fn expanded(source: &Source) -> String {
    let mut source = source.clone();
    // Nor can the grammar read a `main` with no type before it.
    pattern!(BARE_MAIN = r"(?m)(?:\A|[;}]|^[ \t]*#.*\n)\s*(main)\s*\([^;{}]*\{");
    if let Some(at) = BARE_MAIN.captures(&source.code()).and_then(|it| Some(it.get(1)?.start())) {
        source.text.insert_str(at, "signed ");
    }
    for _ in 0..ROUNDS {
        let text = expanded_once(&source);
        if text == source.text || text.len() > LONGEST {
            break;
        }
        source = Source { text, ..source };
    }
    source.text
}

fn expanded_once(source: &Source) -> String {
    let (text, code) = (source.without_comments(), source.code());
    let define = |found: Captures<'_>| Macro {
        name: found[1].to_owned(),
        parameters: found
            .get(2)
            .map(|it| it.as_str().split(',').map(|it| it.trim().into()).collect()),
        body: found[3].lines().map(|line| line.trim_end_matches('\\').trim()).join(" "),
        end: found.get_match().end(),
    };
    let all = DEFINITION.captures_iter(&text).map(define).collect_vec();
    let definitions = DEFINITION.find_iter(&text).map(|it| it.range()).collect_vec();
    // Which of two definitions holds is for the compiler to say.
    let is_plain = |it: &&Macro| {
        is_a_statement(it, &all, ROUNDS)
            && !it.body.contains(['#'])
            && !it.body.contains("...")
            && WORD.find_iter(&it.body).all(|word| word.as_str() != it.name)
            && all.iter().filter(|other| other.name == it.name).count() == 1
    };
    let macros = all.iter().filter(is_plain).collect_vec();
    let (mut result, mut done) = (String::new(), 0);
    for word in WORD.find_iter(&code).filter(|_| !macros.is_empty()) {
        let is_used = |it: &&&Macro| it.name == word.as_str() && it.end < word.start();
        let is_free = word.start() >= done
            && result.len() <= LONGEST
            && definitions.iter().all(|it| !it.contains(&word.start()));
        let Some(found) = macros.iter().find(is_used).filter(|_| is_free) else { continue };
        let (values, end) = match &found.parameters {
            Some(_) if let Some(call) = arguments(&text, &code, word.end()) => call,
            Some(_) => continue,
            None => (Vec::new(), word.end()),
        };
        let names = || found.parameters.iter().flatten();
        let body = WORD.replace_all(&found.body, |word: &Captures<'_>| {
            let value = names().zip(&values).find(|(name, _)| **name == word[0]);
            value.map_or(&word[0], |(_, value)| value).to_owned()
        });
        result += &source.text[done..word.start()];
        result += &body;
        result += &"\n".repeat(text[word.start()..end].matches('\n').count());
        done = end;
    }
    result + &source.text[done..]
}

fn is_a_statement(found: &Macro, all: &[Macro], depth: usize) -> bool {
    let first = WORD.find(&found.body).filter(|_| depth > 0);
    let inner = first.and_then(|word| all.iter().find(|it| it.name == word.as_str()));
    STATEMENT.is_match(&found.body) || inner.is_some_and(|it| is_a_statement(it, all, depth - 1))
}

/// The arguments in the brackets that open at `start`, and where those close.
fn arguments(text: &str, code: &str, start: usize) -> Option<(Vec<String>, usize)> {
    let open = code.len() - code[start..].trim_start().strip_prefix('(')?.len();
    let (mut values, mut from, mut depth) = (Vec::new(), open, 0);
    for (at, byte) in code.bytes().enumerate().skip(open) {
        match byte {
            b',' | b')' if depth == 0 => {
                values.push(text[from..at].lines().join(" "));
                from = at + 1;
                if byte == b')' {
                    return Some((values, from));
                }
            }
            b'(' => depth += 1,
            b')' => depth -= 1,
            _ => {}
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;

    use super::*;
    use crate::model::Language;

    #[test]
    fn statements_are_expanded_and_lines_keep_their_numbers() {
        let head = "#define N 9\n#define up(i,a,n) for (int i = a; \\\n i < n; i++) // 循环\n\
                    #define rep(i, n) up(i,0,n)\n";
        let text = format!("{head}/* 读 */ rep(k,\nf(N,\",\")) puts(\"rep(i,n)\");\n");
        let source = Source::new("a.c".as_ref(), Language::C, text.into());
        let text = expanded(&source);
        let rest = text.strip_prefix(head).unwrap();
        assert_eq!(
            rest.lines().map(|line| line.split_whitespace().join(" ")).collect_vec(),
            ["/* 读 */ for (int k = 0; k < f(N,\",\"); k++)", "puts(\"rep(i,n)\");"]
        );
    }
}
