//! Parts for the fast path, shared by this workspace's crates and offered to no one else.
//!
//! The *usual layout* is the contest's own: one record to a line, single spaces, LF or CRLF.
//! A problem's `measure_usual` guesses where the whole cases in a block end, looking at as little
//! as it can. Its `read_usual` then checks every byte of them. Neither reports anything: on any
//! surprise they give up, and the careful reader takes the same text. So a wrong guess costs only
//! time, and the one rule is that `read_usual` accepts nothing that `read` would read otherwise.

mod boards;
mod lines;

pub use boards::{measure_boards, read_boards};
pub use lines::{Cursor, measure_cases, measure_lines};

/// The extent of some whole cases.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Span {
    pub bytes: usize,
    pub lines: u64,
    pub cases: u64,
}
