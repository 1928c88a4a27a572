//! Building Java, whatever its file and classes are called.

use std::ffi::OsStr;
use std::path::Path;
use std::{fs, io};

use super::installation::{Installation, installed};
use super::job::{BuildJob, Driver, Product};
use super::plan::{Compiled, words};
use super::tool::Finder;

/// A short-lived program starts sooner with these, and has the stack that judges give.
const RUNTIME_FLAGS: [&str; 5] = [
    "-Xss64m",
    "-XX:+UseSerialGC",
    "-XX:-UsePerfData",
    "-XX:TieredStopAtLevel=1",
    "-DONLINE_JUDGE=true",
];

/// Otherwise each follows the system's code page. Before Java 19 the streams' own began with `sun.`.
const ENCODINGS: [&str; 5] = ["file", "stdout", "stderr", "sun.stdout", "sun.stderr"];

pub const DRIVER: Driver = Driver {
    finder: Finder {
        variable: "JAVAC",
        usual: || installed("javac"),
        locate,
        advice: || message!("Get a JDK, such as that of adoptium.net."),
    },
    simplest: "class Main { public static void main(String[] words) { System.out.println(1); } }",
    build,
};

/// `java` is beside the real javac, and not always beside a link to it.
fn locate(name: &OsStr) -> Option<Installation> {
    let found = Installation::on_the_path(name)?;
    Some(Installation { program: found.program.canonicalize().ok()?, ..found })
}

fn build(job: &BuildJob<'_>) -> Compiled<Product> {
    let classes = job.scratch.path().join("classes");
    // javac wants the file named after its public class, so it gets a copy.
    let public = public_class(&job.source.code()).unwrap_or("Main".to_owned());
    let file = job.scratch.path().join(format!("{public}.java"));
    fs::copy(&job.copy, &file)?;
    let arguments = [
        words!["-J-Duser.language=en", "-J-XX:-UsePerfData", "-J-XX:TieredStopAtLevel=1"],
        ENCODINGS.map(|name| format!("-J-D{name}.encoding=UTF-8").into()).to_vec(),
        words!["-encoding", "UTF-8", "-nowarn", "-proc:none", "-Xmaxerrs", "1000"],
        words!["-cp", &classes, "-d", &classes, file],
        job.units().collect(),
    ];
    if let Err(complaint) = job.tool.run(&arguments.concat(), &job.scratch)? {
        return Ok(Err(complaint));
    }

    let mut mains = main_classes(&classes, "")?;
    mains.sort_by_key(|class| {
        let name = class.rsplit('.').next();
        (name != Some(&public), name != Some("Main"), class.clone())
    });
    let Some(main) = mains.first() else {
        return Ok(Err("no class has `public static void main(String[] args)`".into()));
    };
    let heap = format!("-Xmx{}m", (job.plan.memory >> 20).max(8));
    let command = [
        words![job.tool.sibling("java")?, heap],
        RUNTIME_FLAGS.map(Into::into).to_vec(),
        ENCODINGS.map(|name| format!("-D{name}.encoding=UTF-8").into()).to_vec(),
        words!["-cp", classes, main],
    ];
    Ok(Ok(Product { command: command.concat(), ..Product::default() }))
}

/// The public type that is declared outside all braces.
fn public_class(code: &str) -> Option<String> {
    let mut depth = 0;
    let outside: String = (code.chars())
        .map(|character| {
            depth += i32::from(character == '{') - i32::from(character == '}');
            let is_in_a_word = character.is_alphanumeric() || "_$".contains(character);
            if depth == 0 && is_in_a_word { character } else { ' ' }
        })
        .collect();
    let mut words = outside.split_whitespace().skip_while(|&word| word != "public");
    words.find(|word| ["class", "interface", "enum", "record"].contains(word))?;
    words.next().map(str::to_owned)
}

/// The full names of the classes below `folder` that have a `main(String[])`.
fn main_classes(folder: &Path, package: &str) -> io::Result<Vec<String>> {
    let mut found = Vec::new();
    for entry in fs::read_dir(folder).into_iter().flatten() {
        let path = entry?.path();
        let name = format!(
            "{package}{}",
            path.file_stem().map(OsStr::to_string_lossy).unwrap_or_default()
        );
        if path.is_dir() {
            found.extend(main_classes(&path, &format!("{name}."))?);
        } else {
            // A class file lists each method's name, after its length, and its signature.
            let class = fs::read(&path)?;
            let holds = |text: &[u8]| memchr::memmem::find(&class, text).is_some();
            found
                .extend((holds(b"\0\x04main") && holds(b"([Ljava/lang/String;)V")).then_some(name));
        }
    }
    Ok(found)
}
