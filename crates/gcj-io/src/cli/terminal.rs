//! Input and output that pass through a terminal.

use std::io::{self, IsTerminal, Read, Write};

use crate::Progress;

/// Linux silently drops the rest of a typed or pasted line.
const MAX_LINE_BYTES: usize = 4095;

/// Typed input, which fails at a line that may have been cut.
pub(super) struct TerminalInput<R> {
    input: R,
    line_bytes: usize,
}

impl<R> TerminalInput<R> {
    pub fn new(input: R) -> Self {
        Self { input, line_bytes: 0 }
    }
}

impl<R: Read> Read for TerminalInput<R> {
    fn read(&mut self, into: &mut [u8]) -> io::Result<usize> {
        let count = self.input.read(into)?;
        for &byte in &into[..count] {
            self.line_bytes = if byte == b'\n' { 0 } else { self.line_bytes + 1 };
            if self.line_bytes >= MAX_LINE_BYTES {
                let cause = format!(
                    "a terminal cuts lines at {MAX_LINE_BYTES} bytes; use a file or a pipe"
                );
                return Err(io::Error::other(cause));
            }
        }
        Ok(count)
    }
}

/// Standard output, which may share a terminal with the progress line.
pub(super) struct UnderProgress<'a> {
    progress: &'a Progress,
    is_terminal: bool,
}

impl<'a> UnderProgress<'a> {
    pub fn new(progress: &'a Progress) -> Self {
        Self { progress, is_terminal: io::stdout().is_terminal() }
    }
}

impl Write for UnderProgress<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.progress.suspend(self.is_terminal, || io::stdout().write(bytes))
    }

    fn flush(&mut self) -> io::Result<()> {
        io::stdout().flush()
    }
}

#[cfg(test)]
mod tests {
    use std::io::read_to_string;

    use super::TerminalInput;

    #[test]
    fn a_line_that_fills_the_terminal_is_refused() {
        let lines = |len| format!("{}\n", "9".repeat(len)).repeat(3);
        assert_eq!(
            read_to_string(TerminalInput::new(lines(4094).as_bytes())).unwrap(),
            lines(4094)
        );
        assert!(read_to_string(TerminalInput::new(lines(4095).as_bytes())).is_err());
    }
}
