//! Parts for the fast path, shared by this workspace's crates and offered to no one else.
//!
//! The *usual layout* is the contest's own: one record to a line, single spaces, LF or CRLF.
//! A space may come before the line end.
//!
//! A problem's `measure_fast` guesses where the whole cases in a block end, looking at as little
//! as it can. Its `read_fast` then checks every byte of them. Neither reports anything: on any
//! surprise they give up, and the careful reader takes the same text. So a wrong guess costs only
//! time, and the one rule is that `read_fast` accepts nothing that `read` would read otherwise.

use fearless_simd::{Simd, SimdBase, u8x32};

mod boards;
mod cursor;
mod level;
mod lines;

pub use boards::{FromSymbols, measure_boards, read_boards};
pub use cursor::Cursor;
pub use level::{for_each_level, level};
pub(crate) use lines::count_line_ends;
pub use lines::{measure_cases, measure_lines};

/// The extent of some whole cases.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Span {
    pub bytes: usize,
    pub lines: u64,
    pub cases: u64,
    /// Whether `lines` was counted in the text, and not worked out from its length.
    pub has_counted_lines: bool,
    /// If not even one case is whole: how many more lines it is sure to have. The pipeline waits
    /// for these, so the count must never be too high. 0 hands the text to the careful reader.
    pub missing_lines: usize,
}

impl Span {
    /// No cases, because `text` may hold only the start of one that has `lines` lines.
    fn cut_off(mut text: &[u8], lines: usize, max_cases: u64) -> Self {
        // A last CR is most likely half a CRLF. If another case follows, waiting to see is safe.
        if max_cases > 1 {
            text = text.strip_suffix(b"\r").unwrap_or(text);
        }
        Self { missing_lines: lines - count_line_ends(text, lines), ..Self::default() }
    }
}

/// The size of a [`window`].
pub const WINDOW_BYTES: usize = 32;

/// The 32 bytes of `text` from `at`, with zeros for those past its end.
#[inline(always)]
pub fn window<S: Simd>(simd: S, text: &[u8], at: usize) -> u8x32<S> {
    match text.get(at..at + WINDOW_BYTES) {
        Some(bytes) => u8x32::from_slice(simd, bytes),
        None => u8x32::load_array(simd, padded(text, at)),
    }
}

#[cold]
fn padded(text: &[u8], at: usize) -> [u8; WINDOW_BYTES] {
    std::array::from_fn(|offset| text.get(at + offset).copied().unwrap_or(0))
}
