//! Tic-Tac-Toe-Tomek's test sets and families.

use std::ops::RangeInclusive;

use tomek::{Board, Cell, Outcome, Solver};

use super::{Family, Rules};
use crate::contests::dice::Dice;

impl Rules for Solver {
    type Limits = ();

    const FOLDER: &str = "tic-tac-toe-tomek";
    const CASE_END: &str = "\n\n";
    const SETS: &[(u32, usize, ())] = &[(10, 10, ()), (20, 1000, ())];
    const FILES_PER_SET: usize = 150;
    const FAMILIES: &[Family<Self>] = &[
        Family {
            name: "lines",
            share: 2,
            about: "each line for each player, with the T at each place or off it",
            make: line,
        },
        Family {
            name: "draws",
            share: 1,
            about: "full boards without a winner",
            make: |dice, ()| position(dice, 0..=0, |outcome| outcome == Outcome::Draw),
        },
        Family {
            name: "last-move",
            share: 1,
            about: "wins on the move that fills the board",
            make: |dice, ()| position(dice, 0..=0, |outcome| outcome != Outcome::Draw),
        },
        Family {
            name: "nearly-full",
            share: 1,
            about: "unfinished games with one or two cells left",
            make: |dice, ()| position(dice, 1..=2, |outcome| outcome == Outcome::Unfinished),
        },
        Family {
            name: "uniform",
            share: 1,
            about: "legal play of any length, from the empty board on",
            make: |dice, ()| position(dice, 0..=16, |_| true),
        },
    ];

    fn core(_set: super::TestSet) -> Vec<super::Core<Self>> {
        Vec::new()
    }

    fn fits(board: &Board, (): ()) -> bool {
        board.is_reachable()
    }

    /// The players take turns, so marks mostly have to go in pairs.
    fn simpler(board: Board) -> impl Iterator<Item = Board> + 'static {
        let pairs = (0..16).flat_map(|a| (a..16).rev().map(move |b| (a, b)));
        pairs.filter_map(move |(a, b)| {
            let mut cells = board.cells();
            (cells[a], cells[b]) = (Cell::Empty, Cell::Empty);
            Board::new(cells).ok().filter(|&simpler| simpler != board)
        })
    }
}

/// Scatters X's and O's in turn until `empty` cells are left. `None` if no game gets there.
fn scatter(dice: &mut Dice, mut cells: [Cell; 16], empty: usize) -> Option<Board> {
    let free = dice.shuffled((0..16).filter(|&cell| cells[cell] == Cell::Empty));
    for &cell in free.get(empty..)? {
        let count = |mark| cells.iter().filter(|&&cell| cell == mark).count();
        cells[cell] = if count(Cell::X) <= count(Cell::O) { Cell::X } else { Cell::O };
    }
    Board::new(cells).ok().filter(Board::is_reachable)
}

fn position(
    dice: &mut Dice,
    empty: RangeInclusive<usize>,
    is_wanted: fn(Outcome) -> bool,
) -> Board {
    loop {
        let mut cells = [Cell::Empty; 16];
        if !dice.one_in(4) {
            cells[dice.below(16)] = Cell::T;
        }
        let empty = dice.between(empty.clone());
        if let Some(board) =
            scatter(dice, cells, empty).filter(|board| is_wanted(tomek::solve(board)))
        {
            return board;
        }
    }
}

fn line(dice: &mut Dice, (): ()) -> Board {
    let (start, step) = match dice.below(10) {
        row @ 0..4 => (4 * row, 1),
        column @ 4..8 => (column - 4, 4),
        8 => (0, 5),
        _ => (3, 3),
    };
    let (mark, mut cells) = (dice.pick(&[Cell::X, Cell::O]), [Cell::Empty; 16]);
    (0..4).for_each(|place| cells[start + place * step] = mark);
    match dice.below(6) {
        place @ 0..4 => cells[start + place * step] = Cell::T,
        4 => cells[dice.below(16)] = Cell::T,
        _ => {}
    }
    loop {
        let empty = dice.below(11);
        if let Some(board) = scatter(dice, cells, empty) {
            return board;
        }
    }
}
