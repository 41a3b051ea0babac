//! The ten lines that win, as lists of cells and as masks.
//!
//! A *mask* is a set of cells, with one bit for each. Cells and bits are numbered alike:
//!
//! ```text
//!  0  1  2  3
//!  4  5  6  7      The first column is the cells 0, 4, 8 and 12,
//!  8  9 10 11      so its mask is 0b0001_0001_0001_0001.
//! 12 13 14 15
//! ```

pub(crate) const CELL_COUNT: usize = 16;
const MASK_COUNT: usize = 1 << CELL_COUNT;

/// The rows, the columns and the two long diagonals.
pub(crate) const LINES: [[usize; 4]; 10] = [
    [0, 1, 2, 3],
    [4, 5, 6, 7],
    [8, 9, 10, 11],
    [12, 13, 14, 15],
    [0, 4, 8, 12],
    [1, 5, 9, 13],
    [2, 6, 10, 14],
    [3, 7, 11, 15],
    [0, 5, 10, 15],
    [3, 6, 9, 12],
];

/// Whether `mask` includes all four cells of some line.
#[inline(always)]
pub(crate) fn has_line(mask: u16) -> bool {
    HAS_LINE[usize::from(mask)]
}

/// The answer for every mask. It is computed while compiling, where Rust allows no `for`.
static HAS_LINE: [bool; MASK_COUNT] = {
    let mut table = [false; MASK_COUNT];
    let mut line = 0;
    while line < LINES.len() {
        let [a, b, c, d] = LINES[line];
        let line_mask = (1 << a) | (1 << b) | (1 << c) | (1 << d);
        let mut mask = line_mask;
        while mask < MASK_COUNT {
            table[mask] = true;
            // The next larger mask that includes the line: count up, and put the line back.
            mask = (mask + 1) | line_mask;
        }
        line += 1;
    }
    table
};
