//! A board, and what can be said of it.

use std::fmt;
use std::str::FromStr;

use gcj_io::Fault;
use gcj_io::{board, parse_case};

use crate::Solver;
use crate::lines::{CELL_COUNT, has_line};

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

impl Cell {
    pub(crate) fn symbol(self) -> char {
        match self {
            Self::Empty => '.',
            Self::X => 'X',
            Self::O => 'O',
            Self::T => 'T',
        }
    }
}

/// The state of a game. Displays as the contest's answer, such as `X won`.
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

impl Outcome {
    pub(crate) const fn phrase(self) -> &'static str {
        match self {
            Self::XWon => "X won",
            Self::OWon => "O won",
            Self::Draw => "Draw",
            Self::Unfinished => "Game has not completed",
        }
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.phrase())
    }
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
        let mut x = 0;
        let mut o = 0;
        for (index, cell) in cells.into_iter().enumerate() {
            x |= u16::from(cell == Cell::X || cell == Cell::T) << index;
            o |= u16::from(cell == Cell::O || cell == Cell::T) << index;
        }
        match Self::from_masks(x, o) {
            Some(board) => Ok(board),
            None => Err(Fault::expected("at most one winner").found("a line for both X and O")),
        }
    }

    /// A board from rows such as `"XO.T"`, in either case.
    ///
    /// # Errors
    /// Unless there are four rows of four cells, or if both players have a line.
    pub fn from_rows(rows: &[impl AsRef<str>]) -> Result<Self, Fault> {
        Self::new(board::from_rows(rows, decode_cell)?)
    }

    /// `None` if both players have a line.
    #[inline(always)]
    pub(crate) fn from_masks(x: u16, o: u16) -> Option<Self> {
        // `&&` would branch on whether X has won, which the processor cannot predict.
        let winners = u8::from(has_line(x)) + u8::from(has_line(o));
        if winners == 2 { None } else { Some(Self { x, o }) }
    }

    /// The cells, row by row.
    pub fn cells(&self) -> [Cell; 16] {
        std::array::from_fn(|index| {
            let counts_for_x = self.x & (1 << index) != 0;
            let counts_for_o = self.o & (1 << index) != 0;
            match (counts_for_x, counts_for_o) {
                (false, false) => Cell::Empty,
                (true, false) => Cell::X,
                (false, true) => Cell::O,
                (true, true) => Cell::T,
            }
        })
    }

    /// Whether legal play leads to this board. Takes constant time.
    pub fn is_reachable(&self) -> bool {
        let t_cells = self.x & self.o;
        if t_cells.count_ones() > 1 {
            return false;
        }
        // X moves first. The `T` is in both masks, so it does not change the difference.
        let (last_mover, next_mover) = if self.x.count_ones() == self.o.count_ones() + 1 {
            (self.x, self.o)
        } else if self.x.count_ones() == self.o.count_ones() {
            (self.o, self.x)
        } else {
            return false;
        };
        if has_line(next_mover) {
            return false;
        }
        if !has_line(last_mover) {
            return true;
        }
        // Play stops at the first line, so taking back the last move must undo every line.
        let own_marks = last_mover & !t_cells;
        for index in 0..CELL_COUNT {
            let last_move = 1 << index;
            if own_marks & last_move != 0 && !has_line(last_mover & !last_move) {
                return true;
            }
        }
        false
    }
}

/// Reads one case of the input format, without the number of cases.
///
/// ```
/// use tomek::Board;
///
/// let board: Board = "XO..\nXO..\nT...\nX...".parse()?;
/// assert_eq!(board, Board::from_rows(&["XO..", "XO..", "T...", "X..."])?);
/// # Ok::<(), tomek::Fault>(())
/// ```
impl FromStr for Board {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        parse_case::<Solver>(text)
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        board::write(f, self.cells().map(Cell::symbol))
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.symbol())
    }
}

/// The cell that each byte stands for. A `match` would branch on the cell, which the processor
/// cannot predict.
static CELL_OF_SYMBOL: [Option<Cell>; 256] = {
    let mut cells = [None; 256];
    cells[b'.' as usize] = Some(Cell::Empty);
    cells[b'X' as usize] = Some(Cell::X);
    cells[b'O' as usize] = Some(Cell::O);
    cells[b'T' as usize] = Some(Cell::T);
    cells
};

#[inline]
pub(crate) fn decode_cell(symbol: u8) -> Result<Cell, Fault> {
    let refusal = || Fault::expected("a cell: X, O, T or .");
    match CELL_OF_SYMBOL[usize::from(symbol.to_ascii_uppercase())] {
        Some(cell) => Ok(cell),
        None if symbol == b'0' => Err(refusal().hint("that is the digit 0, not the letter O")),
        None => Err(refusal()),
    }
}
