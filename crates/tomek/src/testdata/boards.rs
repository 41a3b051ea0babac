//! Building reachable boards around a few given cells. Cells are numbered row by row, from 0.

use std::ops::RangeInclusive;

use gcj_testkit::testdata::Dice;

use crate::lines::{CELL_COUNT, LINES};
use crate::{Board, Cell};

pub(super) const PLAYERS: [Cell; 2] = [Cell::X, Cell::O];
/// The quickest win takes three X's, two O's and the T.
pub(super) const MAX_EMPTY_AFTER_WIN: usize = CELL_COUNT - 6;

/// Empty cells after an early win. The slowest of these is four O's and four X's beside a T.
pub(super) const EARLY: RangeInclusive<usize> = CELL_COUNT - 9..=MAX_EMPTY_AFTER_WIN;
/// Empty cells after the latest win. X fills a board that has a T, and O one that has none.
pub(super) const LATE: RangeInclusive<usize> = 0..=1;
pub(super) const FULL: RangeInclusive<usize> = 0..=0;
/// Empty cells at any stage from the quickest win on.
pub(super) const ANY_STAGE: RangeInclusive<usize> = 0..=MAX_EMPTY_AFTER_WIN;

pub(super) type Cells = [Cell; CELL_COUNT];
pub(super) type Line = [usize; 4];

/// An empty board, but for `mark` in each of `places` and then the T, which may replace one.
pub(super) fn marked(places: &[usize], mark: Cell, t: Option<usize>) -> Cells {
    let mut cells = [Cell::Empty; CELL_COUNT];
    for &place in places {
        cells[place] = mark;
    }
    if let Some(place) = t {
        cells[place] = Cell::T;
    }
    cells
}

/// Whether all of `places` count for `player`.
pub(super) fn holds(cells: &Cells, player: Cell, places: &[usize]) -> bool {
    places.iter().all(|&place| cells[place] == player || cells[place] == Cell::T)
}

/// The most cells that count for `player` in any one line.
pub(super) fn best_line(board: &Board, player: Cell) -> usize {
    let cells = board.cells();
    let mut best = 0;
    for line in LINES {
        best = best.max(line.iter().filter(|&&place| holds(&cells, player, &[place])).count());
    }
    best
}

fn lines_held(cells: &Cells) -> usize {
    LINES.iter().filter(|line| holds(cells, Cell::X, *line) || holds(cells, Cell::O, *line)).count()
}

/// Scatters X's and O's in turn, leaving `kept` as it is and `empty` other cells empty.
/// `None` if no game gets there.
pub(super) fn scatter(
    dice: &mut Dice,
    mut cells: Cells,
    kept: &[usize],
    empty: usize,
) -> Option<Board> {
    let is_free = |place: &usize| cells[*place] == Cell::Empty && !kept.contains(place);
    let free = dice.shuffled((0..CELL_COUNT).filter(is_free));
    for &place in free.get(empty..)? {
        let count = |mark| cells.iter().filter(|&&cell| cell == mark).count();
        cells[place] = if count(Cell::X) <= count(Cell::O) { Cell::X } else { Cell::O };
    }
    Board::new(cells).ok().filter(Board::is_reachable)
}

/// Scatters until the board is reachable and has no line but those of `cells`, so that the given
/// cells alone decide who won. The caller makes sure that there is such a board.
pub(super) fn completed(
    dice: &mut Dice,
    cells: Cells,
    kept: &[usize],
    empty: RangeInclusive<usize>,
) -> Board {
    loop {
        let empty = dice.between(empty.clone());
        if let Some(board) = scatter(dice, cells, kept, empty)
            && lines_held(&board.cells()) == lines_held(&cells)
        {
            return board;
        }
    }
}

pub(super) fn cell_outside(dice: &mut Dice, places: &[usize]) -> usize {
    let others: Vec<usize> = (0..CELL_COUNT).filter(|cell| !places.contains(cell)).collect();
    dice.pick(&others)
}

pub(super) fn win(
    dice: &mut Dice,
    places: &[usize],
    player: Cell,
    t: Option<usize>,
    empty: RangeInclusive<usize>,
) -> Board {
    completed(dice, marked(places, player, t), &[], empty)
}

pub(super) fn draw(dice: &mut Dice, t: Option<usize>) -> Board {
    completed(dice, marked(&[], Cell::Empty, t), &[], FULL)
}

/// An unfinished game with `cell` alone empty.
pub(super) fn only_empty(dice: &mut Dice, cell: usize, t: Option<usize>) -> Board {
    completed(dice, marked(&[], Cell::Empty, t), &[cell], FULL)
}
