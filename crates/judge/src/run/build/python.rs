//! Checking Python, which then runs from its source as `python3 FILE` does.

use super::{Compiled, Product, Site, words};

/// Refuses what the interpreter would refuse before the first statement, and says which
/// interpreter it is, since `python3` may be a slow wrapper. `compile` alone lets a comment
/// through that is not UTF-8, in a file that declares no encoding.
const CHECK: &str = r"import re, sys, traceback
source = open(sys.argv[1], 'rb').read()
try:
    if not re.match(br'(\xef\xbb\xbf)|(.*\n)?[ \t\f]*#.*coding[:=]', source): source.decode('utf-8')
    compile(source, sys.argv[1], 'exec', dont_inherit=True)
except (SyntaxError, ValueError) as error:
    sys.exit(''.join(traceback.format_exception_only(type(error), error)))
sys.stdout.write(sys.executable)";

pub(super) fn build(site: &Site<'_>) -> Compiled<Product> {
    // `-I` keeps the user's own `re.py` out of the check.
    let said =
        site.tool.run(&words!["-I", "-X", "utf8", "-c", CHECK, &site.copy], &site.scratch)?;
    Ok(said.map(|said| Product {
        command: words![said.stdout, "-B", &site.copy],
        ..Product::default()
    }))
}
