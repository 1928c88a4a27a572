//! Snapshots that are exact to the byte.
//!
//! insta trims white space at the ends of a snapshot and treats CRLF as LF, and judges do neither.
//! So each stream stands between a header and an end mark, with its unseen bytes made visible.

use std::fs;
use std::path::Path;
use std::process::Output;

use crate::text::visible;

/// A finished command as a snapshot shows it: `·` is a trailing space, `␍` a carriage return, and
/// `∎` marks where a stream ends, so it has a line to itself only after a final newline.
pub fn transcript(command: &str, output: &Output) -> String {
    let mut text = format!("$ {command}\n{}\n", output.status);
    for (name, bytes) in [("stdout", &output.stdout), ("stderr", &output.stderr)] {
        if !bytes.is_empty() {
            let lines = str::from_utf8(bytes).unwrap().split('\n').map(|line| {
                let kept = line.trim_end_matches(' ');
                visible(kept) + &"·".repeat(line.len() - kept.len())
            });
            text += &format!("--- {name}\n{}∎\n", crate::text::joined(lines, "\n"));
        }
    }
    // Windows words this line differently.
    text.replacen("exit code: ", "exit status: ", 1)
}

/// Compares `text` with the snapshot `folder/name.snap`.
pub fn assert_snapshot_in(folder: &Path, name: &str, text: &str) {
    let mut settings = insta::Settings::clone_current();
    settings.set_snapshot_path(folder);
    settings.set_prepend_module_to_snapshot(false);
    settings.remove_snapshot_suffix();
    settings.remove_input_file();
    settings.set_omit_expression(true);
    settings.bind(|| insta::assert_snapshot!(name, text));
}

/// Fails if a `.snap` or `.args` file in `folder` has no input of the same stem beside it.
/// insta itself lets such a file lie for ever.
pub fn assert_no_orphans(folder: &Path, is_input: impl Fn(&Path) -> bool) {
    let files: Vec<_> = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    let has_input = |file: &Path| {
        files.iter().any(|other| is_input(other) && other.file_stem() == file.file_stem())
    };
    let orphans: Vec<_> = (files.iter())
        .filter(|file| file.extension().is_some_and(|end| end == "snap" || end == "args"))
        .filter(|file| !has_input(file))
        .collect();
    assert!(orphans.is_empty(), "these files have lost their input: {orphans:#?}");
}
