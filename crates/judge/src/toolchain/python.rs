//! Checking Python, which then runs from its source as `python3 FILE` does.

use super::job::{BuildJob, Product};
use super::plan::{Compiled, words};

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

pub(super) fn build(job: &BuildJob<'_>) -> Compiled<Product> {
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
