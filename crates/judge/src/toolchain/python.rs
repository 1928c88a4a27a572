//! Checking Python, which then runs from its source as `python3 FILE` does.

use std::env;
use std::ffi::{OsStr, OsString};
use std::path::Path;

use super::environment::folders_in;
use super::installation::{Installation, ask, installed};
use super::job::{BuildJob, Driver, Product};
use super::plan::{Compiled, words};
use super::tool::Finder;

/// Refuses what the interpreter would refuse before the first statement, and says which
/// interpreter it is, since `python3` may be a slow wrapper. `compile` alone lets a comment
/// through that is not UTF-8, in a file that declares no encoding.
///
/// It also removes a companion such as `queue.py`, since a judge would import the library's.
const CHECK: &str = r"import re, sys, traceback
source = open(sys.argv[1], 'rb').read()
try:
    if not re.match(br'(\xef\xbb\xbf)|(.*\n)?[ \t\f]*#.*coding[:=]', source): source.decode('utf-8')
    compile(source, sys.argv[1], 'exec', dont_inherit=True)
except (SyntaxError, ValueError) as error:
    sys.exit(''.join(traceback.format_exception_only(type(error), error)))
if sys.argv[2:]:
    import importlib.util, os
    for file in sys.argv[2:]:
        if importlib.util.find_spec(os.path.basename(file)[:-3].split('.')[0]): os.remove(file)
sys.stdout.write(sys.executable)";

pub const DRIVER: Driver = Driver {
    finder: Finder {
        variable: "PYTHON",
        usual,
        locate,
        advice: || {
            message!("Get Python 3 from python.org. On Windows, tick \"Add python.exe to PATH\".")
        },
    },
    simplest: "print(1)\n",
    build,
};

/// On Windows `python3` only opens the Store.
fn usual() -> Vec<OsString> {
    match cfg!(windows) {
        false => words!["python3"],
        true if which::which("py.exe").is_ok() => words!["py", "-3"],
        true => installed("python"),
    }
}

fn locate(name: &OsStr) -> Option<Installation> {
    let script =
        r"import sys; print(sys.executable, sys.prefix, sys.base_prefix, *sys.path, sep='\n')";
    let paths = ask(name, &["-c", script])?;
    let ([program, roots @ ..], search_path) = paths.split_first_chunk::<3>()?;
    let is_its_own = |it: &Path| roots.iter().any(|root| it.starts_with(root.join("lib")));
    let packages = search_path.iter().filter(|it| holds_packages(it) && !is_its_own(it));
    Some(Installation::new(program.clone(), roots, packages.cloned().collect()))
}

/// Not a folder around the current or the temporary one, where tests and other people's work are.
fn holds_packages(folder: &Path) -> bool {
    let guarded = env::current_dir().into_iter().chain([env::temp_dir()]);
    let is_asked_for =
        folders_in("PYTHONPATH").iter().flat_map(std::path::absolute).any(|it| it == folder);
    (is_asked_for || folder.ends_with("site-packages"))
        && guarded.into_iter().all(|it| !it.starts_with(folder))
}

fn build(job: &BuildJob<'_>) -> Compiled<Product> {
    // `-I` keeps the user's own `re.py` out of the check.
    let mut arguments = words!["-I", "-X", "utf8", "-c", CHECK, &job.copy];
    let modules = job.source.companions.iter().map(|it| &it.source.path);
    let top_level = modules.filter(|path| path.components().count() == 1);
    arguments.extend(top_level.map(|path| job.home.join(path).into()));
    let search_path = [job.home.clone()].into_iter().chain(job.tool.python_path());
    let environment = vec![("PYTHONPATH", std::env::join_paths(search_path)?)];
    Ok(job.tool.run(&arguments, &job.scratch)?.map(|said| Product {
        command: words![said.stdout, "-B", &job.copy],
        environment,
        ..Product::default()
    }))
}
