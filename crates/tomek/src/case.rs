//! A board, and what can be said of it.

use std::fmt;

use gcj_io::Fault;
use gcj_io::internal::board;

use crate::methods::bitboard::{has_line, winners};

/// What a cell holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Cell {
    /// Nothing yet.
    #[default]
    Empty,
    /// The first player's mark.
    X,
    /// The second player's mark.
    O,
    /// The mark that counts for both.
    T,
}

/// The state of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// X holds a row, a column or a long diagonal.
    XWon,
    /// O does.
    OWon,
    /// The board is full, and nobody has won.
    Draw,
    /// A cell is empty, and nobody has won.
    Unfinished,
}

/// A 4×4 board on which at most one player has a line. Displays as four rows of the input format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    /// Bit `4 * row + column` is set where the cell counts for X, so a `T` is in both masks.
    pub(crate) x: u16,
    pub(crate) o: u16,
}

impl Board {
    /// A board from its cells, row by row. It need not be reachable.
    ///
    /// # Errors
    /// If both players have a line.
    pub fn new(cells: [Cell; 16]) -> Result<Self, Fault> {
        let mask = |mark| {
            cells
                .iter()
                .rfold(0, |mask, &cell| mask << 1 | u16::from(cell == mark || cell == Cell::T))
        };
        Self::from_masks(mask(Cell::X), mask(Cell::O))
            .ok_or_else(|| Fault::expected("at most one winner").found("a line for both X and O"))
    }

    /// A board from rows such as `"XO.T"`, in either case.
    ///
    /// # Errors
    /// Unless there are four rows of four cells, or if both players have a line.
    pub fn from_rows(rows: &[impl AsRef<str>]) -> Result<Self, Fault> {
        Self::new(board::from_rows(rows, decode_cell)?)
    }

    #[inline(always)]
    pub(crate) fn from_masks(x: u16, o: u16) -> Option<Self> {
        (winners(x, o) != 0b11).then_some(Self { x, o })
    }

    /// The cells, row by row.
    pub fn cells(&self) -> [Cell; 16] {
        std::array::from_fn(|index| match (self.x >> index & 1, self.o >> index & 1) {
            (0, 0) => Cell::Empty,
            (_, 0) => Cell::X,
            (0, _) => Cell::O,
            _ => Cell::T,
        })
    }

    /// Whether legal play leads to this board. Takes constant time.
    pub fn is_reachable(&self) -> bool {
        let shared = self.x & self.o;
        let (last_mover, next_mover) = match self.x.count_ones().checked_sub(self.o.count_ones()) {
            Some(1) => (self.x, self.o),
            Some(0) => (self.o, self.x),
            _ => return false,
        };
        // Play stops at the first line, so taking back the last move must undo every line.
        let undoes_lines =
            |bit: u16| bit & last_mover & !shared != 0 && !has_line(last_mover ^ bit);
        shared.count_ones() <= 1
            && !has_line(next_mover)
            && (!has_line(last_mover) || (0..16).any(|index| undoes_lines(1 << index)))
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        board::write(f, self.cells())
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Empty => ".",
            Self::X => "X",
            Self::O => "O",
            Self::T => "T",
        })
    }
}

pub(crate) fn decode_cell(symbol: u8) -> Result<Cell, Fault> {
    let refusal = || Fault::expected("a cell: X, O, T or .");
    match symbol.to_ascii_uppercase() {
        b'.' => Ok(Cell::Empty),
        b'X' => Ok(Cell::X),
        b'O' => Ok(Cell::O),
        b'T' => Ok(Cell::T),
        b'0' => Err(refusal().hint("that is the digit 0, not the letter O")),
        _ => Err(refusal()),
    }
}
