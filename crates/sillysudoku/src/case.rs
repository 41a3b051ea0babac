//! A board, and the rule that ties its cells together.

use std::fmt;

use gcj_io::Fault;
use gcj_io::internal::board;

pub(crate) const EMPTY: u8 = 0;

/// A 4×4 board. Its clues may clash. Displays as four rows of the input format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    pub(crate) cells: [u8; 16],
}

impl Board {
    /// A board from its cells, row by row: 1 to 4 for a clue, 0 for an empty cell.
    ///
    /// # Errors
    /// If a cell is above 4.
    pub fn new(cells: [u8; 16]) -> Result<Self, Fault> {
        match cells.iter().find(|&&cell| cell > 4) {
            Some(cell) => Err(Fault::expected("a cell from 0 to 4").found(cell)),
            None => Ok(Self { cells }),
        }
    }

    /// A board from rows such as `"1-3-"`. An empty cell is `-`, `.` or `0`.
    ///
    /// # Errors
    /// Unless there are four rows of four cells.
    pub fn from_rows(rows: &[impl AsRef<str>]) -> Result<Self, Fault> {
        Ok(Self { cells: board::from_rows(rows, decode_cell)? })
    }

    /// The cells, as [`Board::new`] takes them.
    pub fn cells(&self) -> [u8; 16] {
        self.cells
    }

    pub(crate) fn symbols(&self) -> [char; 16] {
        self.cells.map(|cell| if cell == EMPTY { '-' } else { char::from(b'0' + cell) })
    }

    /// Another cell that holds the same clue as `cell`, and may not.
    pub(crate) fn clash_with(&self, cell: usize) -> Option<usize> {
        let clue = self.cells[cell];
        (0..16).find(|&other| clue != EMPTY && self.cells[other] == clue && are_peers(cell, other))
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        board::write(f, self.symbols())
    }
}

pub(crate) fn decode_cell(symbol: u8) -> Result<u8, Fault> {
    match symbol {
        b'1'..=b'4' => Ok(symbol - b'0'),
        b'-' | b'.' | b'0' => Ok(EMPTY),
        _ => Err(Fault::expected("a cell: 1, 2, 3, 4 or -")),
    }
}

/// Whether two cells share a row, a column or a box.
pub(crate) const fn are_peers(a: usize, b: usize) -> bool {
    let (row_a, column_a, row_b, column_b) = (a / 4, a % 4, b / 4, b % 4);
    let same_box = row_a / 2 == row_b / 2 && column_a / 2 == column_b / 2;
    a != b && (row_a == row_b || column_a == column_b || same_box)
}
