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
