//! What the tests here and those under Wine both use.

use std::thread;
use std::time::Duration;

/// The value of a `key: value` comment at the top of a fixture.
pub fn field<'a>(source: &'a str, key: &str) -> Option<&'a str> {
    let mut lines = source.lines().map(|line| line.trim_start_matches(['/', '#', ' ']));
    lines.find_map(|line| line.strip_prefix(key)?.strip_prefix(": "))
}

/// Fails unless `condition` holds within about 30 seconds.
pub fn wait_until(condition: impl Fn() -> bool) {
    assert!((0..3000).any(|_| condition() || (thread::sleep(Duration::from_millis(10)), false).1));
}

/// A right magic-square, in C and in C++, with `top` above it and `first` at the start of `main`.
pub fn square(top: &str, first: &str) -> String {
    format!(
        "#include <stdio.h>\n{top}\nint main() {{\n int n, r, c; {first}\n scanf(\"%d\", &n);\n \
         for (r = 0; r < n; r++) for (c = 0; c < n; c++)\n  printf(\"%d%c\", n * ((r + c + 1 + n / 2) \
         % n) + (r + 2 * c + 1) % n + 1, c == n - 1 ? 10 : 32);\n return 0;\n}}\n"
    )
}

/// A [`square`] with `then` on line 6, once `n` has been read.
pub fn square_then(top: &str, then: &str) -> String {
    square(top, "").replacen(" for (r", &format!(" {then}\n for (r"), 1)
}

/// Every `stride`-th of many slow checks of one kind, or all of them if `EXHAUSTIVE` is set.
pub fn sample<T>(all: impl IntoIterator<Item = T>, stride: usize) -> Vec<T> {
    let stride = if std::env::var_os("EXHAUSTIVE").is_some() { 1 } else { stride };
    let sample: Vec<T> = all.into_iter().step_by(stride).collect();
    assert!(!sample.is_empty());
    sample
}
