//! Whether a source could start a command, or touch a file outside the folder that it runs in.
//!
//! An edit can switch on what its author had switched off. So where there is no sandbox, no edited
//! copy of such a source is run. This guards against accidents, not against malice, and errs
//! towards seeing a hazard.

use common::text::visible;
use itertools::Itertools;
use regex::Regex;

use crate::files::{Lexeme, Source, read_file};
use crate::model::{Language, Message};
use crate::toolchain::header_paths;

// Each pattern finds a word. `always` is a hazard wherever it stands, and `call` if it is called.
// `file` is one unless it is called with a plain file name, and so is `open` if it is called at
// all. `stream` may be given a path in ways too many to follow.
pattern!(C_FAMILY = r"\b(?:(?<always>_?w?popen|_wsystem|posix_spawnp?|syscall|dlopen|filesystem|__asm(?:__)?"
    r"|WinExec|(?:ShellExecute|CreateProcess|LoadLibrary|(?:Create|Delete|Move|Copy)File"
    r"|(?:Create|Remove|SetCurrent)Directory|SHFileOperation)\w*|_wf(?:re)?open|_?unlink(?:at)?)"
    r"|(?<call>_?(?:exec|spawn)[lv]p?e?|asm|v?fork|socket|rename(?:at)?|(?:sym)?link|openat"
    r"|_?(?:ch|mk|rm)dir|truncate|_?chmod|chown|mk[sd]temp|tmpnam)"
    r"|(?<file>f(?:re)?open(?:64|_s)?)|(?<open>_?open(?:64)?|_?creat|remove)"
    r"|(?<stream>w?[io]?fstream|filebuf)|(?<system>system))\b");
pattern!(PYTHON = r"\b(?:(?<always>__import__|__builtins__)|(?<call>exec)|(?<open>open|FileIO)"
    r"|(?<stream>numpy|fileinput|eval)|(?<system>system))\b");
pattern!(JAVA = r"\b(?:(?<always>ProcessBuilder|Desktop|Socket|URL|URI|forName|loadLibrary|listRoots"
    r"|getParent(?:File)?|resolve(?:Sibling)?|createTemp\w+|getPath)|(?<call>exec)"
    r"|(?<open>File(?:Reader|Writer|InputStream|OutputStream)?|RandomAccessFile|Paths?\s*\.\s*(?:get|of))"
    r"|(?<stream>Print(?:Writer|Stream)|Formatter))\b");
pattern!(
    IMPORT =
        r"(?m)(?:^|[;:])[ \t]*(?:from[ \t]+(?<from>[\w.]+)[ \t]+)?import[ \t]+(?<names>[^;\n]+)"
);
pattern!(PART_OF_OS = r"\bos\b\s*(?:\.\s*(?<part>\w+)|(?<renamed>as\b))");
pattern!(PLAIN_NAME = r"^(?:(?:\./)?\.?[^./\\:][^/\\:]*|/dev/(?:std(?:in|out|err)|null))$");
pattern!(HARMLESS_COMMAND = r"(?i)^\s*(?:pause(?:\s*>\s*nul)?|cls|clear)\s*$");
pattern!(PATH_OR_CODE = r"^(?:/.|~|\.\.[/\\]|\\\\|[A-Za-z]:[/\\])|\bopen\(|\bos\.|__import__");
pattern!(
    SAFE_ARGUMENT =
        r"^\s*(?:r?`[PH]\s*[,)}]|\d\s*[,)]|NULL\b|nullptr\b|new\b|FileDescriptor\b|sys\.std)"
);
pattern!(LEFT_OUT = r"(?ms)^[ \t]*#[ \t]*ifndef[ \t]+ONLINE_JUDGE\b[^#]*");

pattern!(INCLUDE = r#"#\s*include\s*["<]([^">\n]+)"#);
pattern!(F_STRING = r"(?i)\b(?:fr?|rf)$");
pattern!(BRACES = r"\{[^}\n]*");
pattern!(
    SYSTEM_IS_SET = r"\bsystem\s*=[^=]|\b(?:int|long|char|double)\s[\w\s,]*\bsystem\b\s*[,;\[)]"
);

const MOST_HEADERS: usize = 500;
const PURE_MODULES: &str = "__future__ abc array bisect calendar cmath collections copy dataclasses \
    datetime decimal enum fileinput fractions functools gc heapq io itertools json math numbers numpy \
    operator os pprint queue random re resource statistics string struct sys textwrap threading time \
    traceback types typing unicodedata warnings";
const PURE_PARTS_OF_OS: &str = "_exit environ fstat getenv linesep name path read system write";

pub struct Hazard {
    file: String,
    line: usize,
    word: String,
}

impl Hazard {
    /// The first in `source`, its companions, or the user's other headers that it includes.
    pub fn of(source: &Source) -> Option<Self> {
        let companions = source.companions.iter().map(|it| it.source.clone());
        let mut files = [source.clone()].into_iter().chain(companions).collect_vec();
        if source.language.is_c_family() {
            add_headers(&mut files, source.language);
        }
        files.iter().find_map(|file| Self::in_one(file, source))
    }

    /// The first in the text of `file`, which is `main` or a part of it.
    pub fn in_one(file: &Source, main: &Source) -> Option<Self> {
        let modules =
            main.companions.iter().map(|it| it.source.path.with_extension("")).collect_vec();
        let is_own = |name: &str| modules.iter().any(|it| it.starts_with(name));
        let (code, has_a_path) = outline(file);
        let imported = (file.language == Language::Python).then(|| module(&code, &is_own));
        let (at, word) = imported.flatten().or_else(|| call(&code, file.language, has_a_path))?;
        let file = visible(&file.path.file_name().unwrap_or_default().to_string_lossy());
        Some(Self { file, line: 1 + code[..at].matches('\n').count(), word: visible(word) })
    }

    /// Whether `text` has any of the words that an edit could make a hazard.
    pub fn is_near(text: &str, language: Language) -> bool {
        words_of(language).is_match(text)
            || language == Language::Python && PART_OF_OS.is_match(text)
    }

    /// Why no edited copy is run.
    pub fn reason(&self) -> Message {
        message!(
            "`{word}` on line {line} of {file} could start a command or touch a file in another folder, and there is no sandbox to stop an edited copy from doing harm.",
            word = self.word,
            line = self.line,
            file = self.file
        )
    }
}

/// Adds what `files` include by an absolute path, or from the user's folders of headers.
fn add_headers(files: &mut Vec<Source>, language: Language) {
    let (mut paths, mut done) = (header_paths(&[]).unwrap_or_default(), 0);
    let mut wanted = paths.extract_if(.., |path| path.is_file()).collect_vec();
    while let Some(file) = files.get(done).filter(|_| done < MOST_HEADERS) {
        let folders = paths.iter().cloned().chain([file.path.with_file_name("")]);
        let names = INCLUDE.captures_iter(&file.text).map(|it| it[1].to_owned());
        wanted.extend(names.cartesian_product(folders).map(|(name, folder)| folder.join(name)));
        for path in wanted.drain(..).filter(|it| it.is_absolute()).flat_map(|it| it.canonicalize())
        {
            if path.is_file() && files.iter().all(|known| known.path != path) {
                files.extend(read_file(&path).map(|bytes| Source::new(&path, language, bytes)));
            }
        }
        done += 1;
    }
}

/// The code with a backquote and a letter for each literal, and whether any is like a path. A
/// harmless command is H, another plain file name P, and anything else Q.
fn outline(source: &Source) -> (String, bool) {
    let (mut code, mut has_a_path) = (String::new(), false);
    let line_breaks = |text: &str| "\n".repeat(text.matches('\n').count());
    for (lexeme, text) in source.lexemes() {
        let inside = text.trim_matches(['"', '\'']);
        has_a_path |= lexeme == Lexeme::Literal && PATH_OR_CODE.is_match(inside);
        let holds_code = lexeme == Lexeme::Literal
            && F_STRING.is_match(&code[code.floor_char_boundary(code.len().saturating_sub(3))..]);
        code += match lexeme {
            Lexeme::Code => text,
            Lexeme::Comment => " ",
            Lexeme::Literal if holds_code => "`Q",
            Lexeme::Literal if HARMLESS_COMMAND.is_match(inside) => "`H",
            Lexeme::Literal if PLAIN_NAME.is_match(inside) => "`P",
            Lexeme::Literal => "`Q",
        };
        if holds_code {
            code.extend(BRACES.find_iter(inside).map(|it| it.as_str()));
        }
        if lexeme != Lexeme::Code {
            code += &line_breaks(text);
        }
    }
    if source.language.is_c_family() && !code.contains("undef") {
        code = LEFT_OUT.replace_all(&code, |it: &regex::Captures<'_>| line_breaks(&it[0])).into();
    }
    (code, has_a_path)
}

/// The first use of a Python module that can do more than compute.
fn module<'a>(code: &'a str, is_own: &dyn Fn(&str) -> bool) -> Option<(usize, &'a str)> {
    let is_in = |list: &str, word: &str| list.split_whitespace().any(|it| it == word);
    for import in IMPORT.captures_iter(code) {
        let names = import.name("names")?;
        let mut each = names.as_str().split(',').flat_map(|it| it.split_whitespace().next());
        let is_impure = |name: &&str| {
            let top = name.split('.').next().unwrap_or_default();
            !is_in(PURE_MODULES, top) && !is_own(top)
        };
        let found = match import.name("from").map(|it| it.as_str()) {
            Some("os") => each.find(|name| !is_in(PURE_PARTS_OF_OS, name)),
            Some(from) => Some(from).filter(is_impure),
            None => each.find(is_impure),
        };
        if let Some(name) = found {
            return Some((names.start(), name));
        }
    }
    let mut uses = PART_OF_OS.captures_iter(code);
    let found =
        uses.find(|it| it.name("part").is_none_or(|it| !is_in(PURE_PARTS_OF_OS, it.as_str())));
    found.and_then(|it| it.get(0)).map(|it| (it.start(), it.as_str()))
}

fn words_of(language: Language) -> &'static Regex {
    match language {
        Language::Python => &PYTHON,
        Language::Java => &JAVA,
        _ => &C_FAMILY,
    }
}

/// The first word of the library's that is a hazard where it stands.
fn call(code: &str, language: Language, has_a_path: bool) -> Option<(usize, &str)> {
    words_of(language).captures_iter(code).find_map(|found| {
        let (word, is) = (found.get(0)?, |group| found.name(group).is_some());
        let (before, after) = (code[..word.start()].trim_end(), code[word.end()..].trim_start());
        // A stream is given its path where it is declared, after its own name.
        let is_in_a_name = |it: char| it.is_alphanumeric() || "_ ".contains(it);
        let is_declared = is("stream") && language.is_c_family();
        let after = if is_declared { after.trim_start_matches(is_in_a_name) } else { after };
        let arguments = after.strip_prefix(['(', '{']);
        let is_safe = |arguments: &str| {
            SAFE_ARGUMENT.is_match(arguments) && !(language == Language::Java && has_a_path)
        };
        let is_a_method =
            language.is_c_family() && (before.ends_with('.') || before.ends_with("->"));
        let is_another = is_a_method && word.as_str() != "open"
            || word.as_str() == "remove" && arguments.is_some_and(has_several)
            || is_defined(code, word.as_str()) && arguments.is_some_and(|it| !it.starts_with("`Q"));
        let is_a_hazard = match arguments {
            _ if is("always") => true,
            _ if is("stream") && has_a_path => !before.ends_with('<'),
            Some(arguments) if is("stream") => is_declared && !is_safe(arguments),
            None if is("system") => !before.ends_with("import") && !SYSTEM_IS_SET.is_match(code),
            None => is("file"),
            Some(_) if is_another => false,
            Some(arguments) if is("system") => !arguments.replace(' ', "").starts_with("`H)"),
            Some(arguments) => is("call") || !is_safe(arguments),
        };
        is_a_hazard.then_some((word.start(), word.as_str()))
    })
}

/// Whether the call whose `arguments` start here has a second one, as `std::remove` has.
fn has_several(arguments: &str) -> bool {
    let mut depth = 0;
    let end = arguments.chars().find(|it| {
        depth += i32::from(*it == '(') - i32::from(*it == ')');
        depth < 0 || depth == 0 && *it == ','
    });
    end == Some(',')
}

/// Whether the source has a function of its own by this name.
fn is_defined(code: &str, name: &str) -> bool {
    code.match_indices(name).any(|(at, _)| {
        let (before, after) = (&code[..at], code[at + name.len()..].trim_start());
        let body = after.strip_prefix('(').and_then(|rest| rest.split_once(')'));
        let has_a_body = body.is_some_and(|(_, rest)| rest.trim_start().starts_with('{'));
        before.ends_with("def ") || before.ends_with([' ', '*', '&']) && has_a_body
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn has_a_hazard(file: &str, text: &str) -> bool {
        let language = Language::of_source(file.as_ref()).unwrap();
        Hazard::of(&Source::new(file.as_ref(), language, text.into())).is_some()
    }

    #[test]
    fn a_command_or_a_path_is_a_hazard() {
        for (file, text) in [
            ("a.c", r#"if (local) freopen("/home/notes.txt", "w", stdout);"#),
            ("a.c", r#"fopen("D:\\notes.txt", "w");"#),
            ("a.c", r#"fopen("../notes.txt", "w");"#),
            ("a.c", r#"fopen("notes" SUFFIX, "w");"#),
            ("a.c", r#"fopen(P, "w");"#),
            ("a.c", r#"system("pause && del x");"#),
            ("a.c", "#define RUN system"),
            ("a.c", "if (done) remove(path);"),
            ("a.c", r#"chdir("a");"#),
            ("a.c", "#ifndef ONLINE_JUDGE\n#else\npopen(a, b);\n#endif"),
            ("a.cpp", "ofstream log(path);"),
            ("a.cpp", "ofstream log; log.open(path);"),
            ("a.cpp", r#"ofstream a("a.txt"), b("/home/b.txt");"#),
            ("a.cpp", "namespace fs = std::filesystem;"),
            ("a.py", "if local: open('/home/notes.txt', 'w')"),
            ("a.py", "open(name, 'w')"),
            ("a.py", "open(f'{folder}notes', 'w')"),
            ("a.py", "print(f\"{open(name, 'w')}\")"),
            ("a.py", "import math, shutil"),
            ("a.py", "from pathlib import Path"),
            ("a.py", "from os import *"),
            ("a.py", "import os\nos.remove('a')"),
            ("a.py", "import os as o"),
            ("a.py", "import os\nos.system(command)"),
            ("a.py", "eval('open(\"x\")')"),
            ("a.java", r#"new FileWriter("/home/notes.txt");"#),
            ("a.java", r#"new PrintWriter("C:\\notes.txt");"#),
            ("a.java", "Files.delete(Paths.get(name));"),
            ("a.java", "Runtime.getRuntime().exec(command);"),
        ] {
            assert!(has_a_hazard(file, text), "{text}");
        }
    }

    #[test]
    fn what_beginners_usually_write_is_none() {
        for (file, text) in [
            ("a.c", r#"system("pause"); system( "PAUSE" ); // system("del x");"#),
            ("a.c", r#"freopen("toy.in", "r", stdin); puts("/ is fopen");"#),
            ("a.c", "#ifndef ONLINE_JUDGE\nfreopen(\"D:\\\\in.txt\", \"r\", stdin);\n#endif"),
            ("a.c", "int open[9], link; void remove(int c) {} int main() { remove(1); }"),
            ("a.cpp", "#include <fstream>\nifstream in(\"a.in\"); void f(ofstream &out) {}"),
            ("a.c", "int n, system; scanf(\"%d\", &system);"),
            ("a.cpp", "list.remove(x); remove(v.begin(), v.end(), 0);"),
            ("a.py", "import sys, os\nfrom collections import deque\nos.system('pause')"),
            ("a.py", "n = eval(input()); open(0).read(); open(r'a.txt'); items.remove(n)"),
            ("a.java", "import java.io.File;\nnew PrintWriter(out); new FileReader(\"a.in\");"),
        ] {
            assert!(!has_a_hazard(file, text), "{text}");
        }
    }
}
