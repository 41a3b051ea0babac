//! The files that Tic-Tac-Toe-Tomek always runs.
//!
//! A won board has only the line that it is there to test, so a solution that overlooks that line
//! gets no second chance. Set 2 has room for every kind of board, and `first_set` has
//! the selection for set 1. Any cell of a board may decide a verdict, so the boards are the same for
//! every seed, which only orders the last file.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use gcj_testkit::testdata::{CoreGenerator, Dice, TestSet};

use super::boards::{
    ANY_STAGE, Cells, EARLY, LATE, Line, PLAYERS, completed, draw, holds, marked, only_empty, win,
};
use super::{families, first_set};
use crate::lines::{CELL_COUNT, LINES};
use crate::{Board, Cell, Outcome, Solver};

pub(super) fn files(set: TestSet) -> Vec<CoreGenerator<Solver>> {
    let mut files: Vec<CoreGenerator<Solver>> = vec![CoreGenerator {
        name: "smallest",
        about: "one empty board",
        catches: "a wrong format, or a line of empty cells taken for a win",
        make: |_, (), _| vec![Board::new([Cell::Empty; CELL_COUNT]).expect("nobody has a line")],
    }];
    files.extend(if set.number == 1 { first_set::files() } else { roomy_files() });
    files
}

fn roomy_files() -> Vec<CoreGenerator<Solver>> {
    vec![
        CoreGenerator {
            name: "sequels",
            about: "each outcome after each other, and a win undone in the next case",
            catches: "a flag, a count or a T that is left from the case before",
            make: |_, (), _| sequels(&mut Dice::fixed(1)),
        },
        CoreGenerator {
            name: "early-wins",
            about: "each line, player and place of T, with few other marks",
            catches: "a line or a place of T that is overlooked",
            make: |_, (), _| every_win(&mut Dice::fixed(2), EARLY),
        },
        CoreGenerator {
            name: "late-wins",
            about: "each line, player and place of T, on the fullest board",
            catches: "testing for a draw before testing for a win",
            make: |_, (), _| every_win(&mut Dice::fixed(3), LATE),
        },
        CoreGenerator {
            name: "double-wins",
            about: "two lines made by one move",
            catches: "a count of lines that must be exactly one",
            make: |_, (), _| double_wins(&mut Dice::fixed(4)),
        },
        CoreGenerator {
            name: "one-empty",
            about: "each cell as the only empty one, with each place of T",
            catches: "a cell that is never tested for being empty",
            make: |_, (), _| one_empty(&mut Dice::fixed(5)),
        },
        CoreGenerator {
            name: "draws",
            about: "draws with each place of T and each filling of each row",
            catches: "taking the T for an empty cell",
            make: |_, (), _| draws(&mut Dice::fixed(6)),
        },
        CoreGenerator {
            name: "false-lines",
            about: "each player on each four cells that are no line",
            catches: "a line with a wrong cell, or one that wraps round an edge",
            make: |_, (), _| false_lines(&mut Dice::fixed(7)),
        },
        CoreGenerator {
            name: "row-fillings",
            about: "every way to fill each row, and the falling diagonal",
            catches: "a sum that mistakes one filling for another",
            make: |_, (), _| {
                fillings(&mut Dice::fixed(8), &[LINES[0], LINES[1], LINES[2], LINES[3], LINES[8]])
            },
        },
        CoreGenerator {
            name: "column-fillings",
            about: "every way to fill each column, and the rising diagonal",
            catches: "a sum that mistakes one filling for another",
            make: |_, (), _| {
                fillings(&mut Dice::fixed(9), &[LINES[4], LINES[5], LINES[6], LINES[7], LINES[9]])
            },
        },
        CoreGenerator {
            name: "largest",
            about: "as many boards as allowed: the openings, those of set 1, and every family",
            catches: "an array that is too short for T",
            make: |dice, (), set| dice.shuffled(largest(&mut Dice::fixed(0), set)),
        },
    ]
}

/// No T, and then the T in each cell.
fn t_choices() -> impl Iterator<Item = Option<usize>> {
    [None].into_iter().chain((0..CELL_COUNT).map(Some))
}

/// Catches what a solution keeps from the case before: a flag, a count or the place of the T.
fn sequels(dice: &mut Dice) -> Vec<Board> {
    let outcomes = [
        win(dice, &LINES[0], Cell::X, None, EARLY),
        win(dice, &LINES[0], Cell::O, None, EARLY),
        draw(dice, None),
        only_empty(dice, 0, None),
    ];
    let mut boards = Vec::new();
    for first in outcomes {
        for second in outcomes {
            boards.extend([first, second]);
        }
    }
    for line in LINES {
        for player in PLAYERS {
            for t in line {
                let mut cells = marked(&line, player, Some(t));
                boards.push(completed(dice, cells, &[], EARLY));
                cells[t] = Cell::Empty;
                boards.push(completed(dice, cells, &line, ANY_STAGE));
                // The opponent's mark in the T's place undoes the win too.
                cells[t] = if player == Cell::X { Cell::O } else { Cell::X };
                boards.push(completed(dice, cells, &line, ANY_STAGE));
            }
        }
    }
    boards
}

fn every_win(dice: &mut Dice, empty: RangeInclusive<usize>) -> Vec<Board> {
    let mut boards = Vec::new();
    for t in t_choices() {
        for line in LINES {
            for player in PLAYERS {
                boards.push(win(dice, &line, player, t, empty.clone()));
            }
        }
    }
    boards
}

/// Lines that cross share the last move, so the T may be anywhere in them but at the crossing.
fn double_wins(dice: &mut Dice) -> Vec<Board> {
    let mut boards = Vec::new();
    for (index, first) in LINES.iter().enumerate() {
        for second in &LINES[index + 1..] {
            let apart: Vec<usize> =
                first.iter().copied().filter(|cell| !second.contains(cell)).collect();
            if apart.len() == first.len() {
                continue;
            }
            let both = [*first, *second].concat();
            for player in PLAYERS {
                for t in [None, Some(dice.pick(&apart))] {
                    boards.push(win(dice, &both, player, t, ANY_STAGE));
                }
            }
        }
    }
    boards
}

fn one_empty(dice: &mut Dice) -> Vec<Board> {
    let mut boards = Vec::new();
    for t in t_choices() {
        for cell in 0..CELL_COUNT {
            if t != Some(cell) {
                boards.push(only_empty(dice, cell, t));
            }
        }
    }
    boards
}

/// Goes through all draws in a random order, and keeps each that has a row not yet seen with its T.
fn draws(dice: &mut Dice) -> Vec<Board> {
    // X has eight marks on a full board, with or without a T. Bit i says that cell i is one.
    let x_masks = dice.shuffled((0..=u16::MAX).filter(|mask| mask.count_ones() == 8));
    let mut boards = Vec::new();
    for t in t_choices() {
        let mut seen: HashSet<(usize, u16)> = HashSet::new();
        for &x_mask in &x_masks {
            let mut cells: Cells = marked(&[], Cell::Empty, None);
            for (place, cell) in cells.iter_mut().enumerate() {
                *cell = if (x_mask >> place) & 1 == 1 { Cell::X } else { Cell::O };
            }
            if let Some(place) = t {
                cells[place] = Cell::T;
            }
            if let Ok(board) = Board::new(cells)
                && crate::solve(&board) == Outcome::Draw
                && board.is_reachable()
            {
                let seen_before = seen.len();
                for row in 0..4 {
                    seen.insert((row, (x_mask >> (4 * row)) & 0b1111));
                }
                if seen.len() > seen_before {
                    boards.push(board);
                }
            }
        }
    }
    boards
}

/// Catches a line with a wrong cell in it, and one that wraps round an edge. A crowded board holds
/// dozens of such fours, so a few hundred boards hold them all.
fn false_lines(dice: &mut Dice) -> Vec<Board> {
    const CROWDED: RangeInclusive<usize> = 0..=4;
    let mut crowded: Vec<Cells> = Vec::new();
    let mut boards = Vec::new();
    for mask in (0..=u16::MAX).filter(|mask| mask.count_ones() == 4) {
        let four: Vec<usize> = (0..CELL_COUNT).filter(|place| (mask >> place) & 1 == 1).collect();
        if LINES.iter().any(|line| four == line) {
            continue;
        }
        for player in PLAYERS {
            if !crowded.iter().any(|cells| holds(cells, player, &four)) {
                let board = completed(dice, marked(&four, player, None), &[], CROWDED);
                crowded.push(board.cells());
                boards.push(board);
            }
        }
    }
    boards
}

/// Catches sums and counts that mistake one filling for another, such as `XXT.` for a win.
fn fillings(dice: &mut Dice, lines: &[Line]) -> Vec<Board> {
    const SYMBOLS: [Cell; 4] = [Cell::Empty, Cell::X, Cell::O, Cell::T];
    let mut boards = Vec::new();
    for line in lines {
        // The four symbols are the digits of a counter in base 4.
        for mut counter in 0..SYMBOLS.len().pow(4) {
            let mut cells = [Cell::Empty; CELL_COUNT];
            for &place in line {
                cells[place] = SYMBOLS[counter % SYMBOLS.len()];
                counter /= SYMBOLS.len();
            }
            if cells.iter().filter(|&&cell| cell == Cell::T).count() <= 1 {
                boards.push(completed(dice, cells, line, ANY_STAGE));
            }
        }
    }
    boards
}

fn largest(dice: &mut Dice, set: TestSet) -> Vec<Board> {
    let mut boards = Vec::new();
    for cell in 0..CELL_COUNT {
        for mark in [Cell::T, Cell::X] {
            boards.push(Board::new(marked(&[cell], mark, None)).expect("one mark is no line"));
        }
    }
    for file in first_set::files() {
        boards.extend((file.make)(dice, (), set));
    }
    while boards.len() < set.max_cases {
        boards.push(families::any(dice));
    }
    boards
}
