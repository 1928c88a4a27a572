//! What is kept of a program's outputs.

/// How much is kept of each end of standard error.
const STDERR_END: usize = 1 << 15;

#[derive(Default)]
pub struct Capture {
    output_limit: usize,
    stdout: Vec<u8>,
    stderr: Vec<u8>,
}

impl Capture {
    pub fn new(output_limit: usize) -> Self {
        Self { output_limit, ..Self::default() }
    }

    /// One byte past the limit is kept, to show that it was passed.
    pub fn add_stdout(&mut self, bytes: &[u8]) {
        let room = self.output_limit.saturating_add(1) - self.stdout.len();
        self.stdout.extend(&bytes[..bytes.len().min(room)]);
    }

    pub fn add_stderr(&mut self, bytes: &[u8]) {
        self.stderr.extend(bytes);
        if self.stderr.len() > 2 * STDERR_END {
            self.stderr.drain(STDERR_END..self.stderr.len() - STDERR_END);
        }
    }

    pub fn is_flooded(&self) -> bool {
        self.stdout.len() > self.output_limit
    }

    /// Standard output and standard error.
    pub fn finish(self) -> (Vec<u8>, Vec<u8>) {
        (self.stdout, self.stderr)
    }
}
