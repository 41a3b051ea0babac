//! A board, and the rule that ties its cells together.

use std::fmt;
use std::str::FromStr;

use gcj_io::Fault;
use gcj_io::board;

use crate::Solver;

/// The number of cells in a row, and in a column.
pub(crate) const SIDE: usize = 4;
const BOX_SIDE: usize = 2;
/// Cells are numbered row by row, from 0.
pub(crate) const CELL_COUNT: usize = SIDE * SIDE;
pub(crate) const EMPTY: u8 = 0;
pub(crate) const MAX_DIGIT: u8 = 4;

/// A 4×4 board. Its clues may clash. Displays as four rows of the input format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    pub(crate) cells: [u8; CELL_COUNT],
}

impl Board {
    /// A board from its cells, row by row: 1 to 4 for a clue, 0 for an empty cell.
    ///
    /// # Errors
    /// If a cell is above 4.
    pub fn new(cells: [u8; 16]) -> Result<Self, Fault> {
        for cell in cells {
            if cell > MAX_DIGIT {
                return Err(Fault::expected("a cell from 0 to 4").found(cell));
            }
        }
        Ok(Self { cells })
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

    pub(crate) fn symbols(&self) -> [char; CELL_COUNT] {
        self.cells.map(symbol)
    }

    pub(crate) fn row_symbols(&self, row: usize) -> [char; SIDE] {
        std::array::from_fn(|column| symbol(self.cells[SIDE * row + column]))
    }

    /// The first two cells whose clues clash.
    pub(crate) fn first_clash(&self) -> Option<(usize, usize)> {
        for cell in 0..CELL_COUNT {
            if let Some(other) = self.clash_with(cell) {
                return Some((cell, other));
            }
        }
        None
    }

    /// A cell with the same clue as `cell`, in the same row, column or box.
    pub(crate) fn clash_with(&self, cell: usize) -> Option<usize> {
        let clue = self.cells[cell];
        if clue == EMPTY {
            return None;
        }
        (0..CELL_COUNT).find(|&other| self.cells[other] == clue && are_peers(cell, other))
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        board::write(f, self.symbols())
    }
}

/// Reads four rows as the program does, without the number of cases.
///
/// ```
/// let board: sillysudoku::Board = "1--- -42- -3-- ....".parse()?;
/// assert_eq!(board.to_string(), "1---\n-42-\n-3--\n----");
/// # Ok::<(), sillysudoku::Fault>(())
/// ```
impl FromStr for Board {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        gcj_io::parse_case::<Solver>(text)
    }
}

fn symbol(cell: u8) -> char {
    if cell == EMPTY { '-' } else { char::from(b'0' + cell) }
}

#[inline]
pub(crate) fn decode_cell(symbol: u8) -> Result<u8, Fault> {
    match symbol {
        b'1'..=b'4' => Ok(symbol - b'0'),
        b'-' | b'.' | b'0' => Ok(EMPTY),
        _ => Err(Fault::expected("a cell: 1, 2, 3, 4 or -")),
    }
}

/// What two cells have in common.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Sharing {
    pub row: bool,
    pub column: bool,
    pub corner_box: bool,
}

pub(crate) const fn sharing(a: usize, b: usize) -> Sharing {
    let (row_a, column_a) = (a / SIDE, a % SIDE);
    let (row_b, column_b) = (b / SIDE, b % SIDE);
    let corner_box =
        row_a / BOX_SIDE == row_b / BOX_SIDE && column_a / BOX_SIDE == column_b / BOX_SIDE;
    Sharing { row: row_a == row_b, column: column_a == column_b, corner_box }
}

/// Whether two different cells share a row, a column or a box.
pub(crate) const fn are_peers(a: usize, b: usize) -> bool {
    let shared = sharing(a, b);
    a != b && (shared.row || shared.column || shared.corner_box)
}
