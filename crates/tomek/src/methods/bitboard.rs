//! `bitboard`: one 16-bit mask per player, with the `T` in both.
//!
//! A player has a line when the mask covers one of ten patterns, and the board is full when the
//! two masks cover everything. A table made at compile time has the first answer for every mask.
//!
//! Tested against the moves of real games, on every reachable position.

use crate::{Board, Outcome};

/// The rows, the columns and the two long diagonals.
const LINES: [u16; 10] =
    [0x000F, 0x00F0, 0x0F00, 0xF000, 0x1111, 0x2222, 0x4444, 0x8888, 0x8421, 0x1248];

/// The state of the game on `board`. Takes constant time.
#[inline(always)]
pub fn solve(board: &Board) -> Outcome {
    use Outcome::{Draw, OWon, Unfinished, XWon};
    // A lookup, because a branch on each condition would be mispredicted half the time.
    const OUTCOMES: [[Outcome; 2]; 3] = [[Unfinished, Draw], [XWon, XWon], [OWon, OWon]];
    OUTCOMES[winners(board.x, board.o)][usize::from(board.x | board.o == u16::MAX)]
}

/// Bit 0 is set if X has a line, and bit 1 if O has.
#[inline(always)]
pub(crate) fn winners(x: u16, o: u16) -> usize {
    usize::from(has_line(x)) + 2 * usize::from(has_line(o))
}

#[inline(always)]
pub(crate) fn has_line(mask: u16) -> bool {
    HAS_LINE[usize::from(mask / 64)] >> (mask % 64) & 1 == 1
}

/// One bit per mask.
static HAS_LINE: [u64; 1024] = {
    let mut bits = [0; 1024];
    let mut line = 0;
    while line < LINES.len() {
        let mut mask = LINES[line] as usize;
        while mask < 1 << 16 {
            bits[mask / 64] |= 1 << (mask % 64);
            // The next larger mask that covers the line.
            mask = (mask + 1) | LINES[line] as usize;
        }
        line += 1;
    }
    bits
};
