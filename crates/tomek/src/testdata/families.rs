//! Tic-Tac-Toe-Tomek's kinds of random board.

use std::ops::RangeInclusive;

use gcj_testkit::testdata::{Dice, Family};

use super::boards::{MAX_EMPTY_AFTER_WIN, PLAYERS, marked, scatter};
use crate::lines::{CELL_COUNT, LINES};
use crate::{Board, Cell, Outcome, Solver};

pub(super) const ALL: &[Family<Solver>] = &[
    Family {
        name: "lines",
        share: 2,
        about: "each line for each player, with the T at each place or off it",
        catches: "a line or a place of T that is overlooked",
        make: line,
    },
    Family {
        name: "draws",
        share: 1,
        about: "full boards without a winner",
        catches: "taking the T for an empty cell",
        make: |dice, ()| position(dice, 0..=0, |outcome| outcome == Outcome::Draw),
    },
    Family {
        name: "last-move",
        share: 1,
        about: "wins on the move that fills the board",
        catches: "testing for a draw before testing for a win",
        make: |dice, ()| position(dice, 0..=0, |outcome| outcome != Outcome::Draw),
    },
    Family {
        name: "nearly-full",
        share: 1,
        about: "unfinished games with one or two cells left",
        catches: "calling a forced result too early",
        make: |dice, ()| position(dice, 1..=2, |outcome| outcome == Outcome::Unfinished),
    },
    Family {
        name: "uniform",
        share: 1,
        about: "legal play of any length, from the empty board on",
        catches: "what the other families do not foresee",
        make: |dice, ()| position(dice, 0..=CELL_COUNT, |_| true),
    },
];

/// A board of any family.
pub(super) fn any(dice: &mut Dice) -> Board {
    let family = &ALL[dice.below(ALL.len())];
    (family.make)(dice, ())
}

fn position(
    dice: &mut Dice,
    empty: RangeInclusive<usize>,
    is_wanted: fn(Outcome) -> bool,
) -> Board {
    loop {
        let mut cells = [Cell::Empty; CELL_COUNT];
        if !dice.one_in(4) {
            cells[dice.below(CELL_COUNT)] = Cell::T;
        }
        let empty = dice.between(empty.clone());
        if let Some(board) = scatter(dice, cells, &[], empty)
            && is_wanted(crate::solve(&board))
        {
            return board;
        }
    }
}

fn line(dice: &mut Dice, (): ()) -> Board {
    let line = dice.pick(&LINES);
    let mut cells = marked(&line, dice.pick(&PLAYERS), None);
    // The T is at one of the line's four places, or anywhere, or absent.
    match dice.below(6) {
        place @ 0..4 => cells[line[place]] = Cell::T,
        4 => cells[dice.below(CELL_COUNT)] = Cell::T,
        _ => {}
    }
    loop {
        let empty = dice.below(MAX_EMPTY_AFTER_WIN + 1);
        if let Some(board) = scatter(dice, cells, &[], empty) {
            return board;
        }
    }
}
