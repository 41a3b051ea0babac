//! The core of set 1, whose files hold only ten boards, so that one board must test several things.

use std::ops::RangeInclusive;

use gcj_testkit::testdata::{CoreGenerator, Dice};

use super::boards::{
    ANY_STAGE, EARLY, FULL, LATE, Line, PLAYERS, best_line, cell_outside, completed, draw, marked,
    only_empty, win,
};
use crate::lines::LINES;
use crate::{Board, Cell, Solver};

/// Ten boards each. Between them, each player wins on each line with the T at each place, with no
/// T, and on a full board.
pub(super) fn files() -> Vec<CoreGenerator<Solver>> {
    vec![
        CoreGenerator {
            name: "x-lines",
            about: "each line for X, with no T in it",
            catches: "a line that is overlooked",
            make: |_, (), _| x_lines(&mut Dice::fixed(1)),
        },
        CoreGenerator {
            name: "t-first",
            about: "each line for O, with the T first",
            catches: "taking the first cell of a line for its owner",
            make: |_, (), _| wins(&mut Dice::fixed(2), Cell::O, Some(0), EARLY),
        },
        CoreGenerator {
            name: "t-second",
            about: "each line for X, with the T second",
            catches: "a T that counts only for O",
            make: |_, (), _| wins(&mut Dice::fixed(3), Cell::X, Some(1), EARLY),
        },
        CoreGenerator {
            name: "t-third",
            about: "each line for O, with the T third",
            catches: "a T that counts only for X",
            make: |_, (), _| wins(&mut Dice::fixed(4), Cell::O, Some(2), LATE),
        },
        CoreGenerator {
            name: "t-last",
            about: "each line for X on a full board, with the T last",
            catches: "testing for a draw before testing for a win",
            make: |_, (), _| wins(&mut Dice::fixed(5), Cell::X, Some(3), FULL),
        },
        CoreGenerator {
            name: "o-lines",
            about: "each line for O on a full board, with no T",
            catches: "a line that is overlooked for O",
            make: |_, (), _| wins(&mut Dice::fixed(6), Cell::O, None, FULL),
        },
        CoreGenerator {
            name: "t-first-for-x",
            about: "each line for X, with the T first",
            catches: "a line that starts with the T, and is tried only for O",
            make: |_, (), _| wins(&mut Dice::fixed(12), Cell::X, Some(0), ANY_STAGE),
        },
        CoreGenerator {
            name: "t-second-for-o",
            about: "each line for O, with the T second",
            catches: "a place of the T that is tried only for X",
            make: |_, (), _| wins(&mut Dice::fixed(13), Cell::O, Some(1), ANY_STAGE),
        },
        CoreGenerator {
            name: "t-third-for-x",
            about: "each line for X, with the T third",
            catches: "a place of the T that is tried only for O",
            make: |_, (), _| wins(&mut Dice::fixed(14), Cell::X, Some(2), ANY_STAGE),
        },
        CoreGenerator {
            name: "t-last-for-o",
            about: "each line for O, with the T last",
            catches: "a place of the T that is tried only for X",
            make: |_, (), _| wins(&mut Dice::fixed(15), Cell::O, Some(3), ANY_STAGE),
        },
        CoreGenerator {
            name: "near-wins",
            about: "each line one mark short",
            catches: "three marks taken for a win",
            make: |_, (), _| near_wins(&mut Dice::fixed(7)),
        },
        CoreGenerator {
            name: "sequels",
            about: "wins that need the T, each undone in the next case",
            catches: "a T that is left from the case before",
            make: |_, (), _| sequels(&mut Dice::fixed(16)),
        },
        CoreGenerator {
            name: "endings-row-1",
            about: "each cell of row 1 as the only empty one, and as the T of a draw",
            catches: "an empty cell that is overlooked, or a T taken for one",
            make: |_, (), _| endings(&mut Dice::fixed(8), 0),
        },
        CoreGenerator {
            name: "endings-row-2",
            about: "each cell of row 2 as the only empty one, and as the T of a draw",
            catches: "an empty cell that is overlooked, or a T taken for one",
            make: |_, (), _| endings(&mut Dice::fixed(9), 1),
        },
        CoreGenerator {
            name: "endings-row-3",
            about: "each cell of row 3 as the only empty one, and as the T of a draw",
            catches: "an empty cell that is overlooked, or a T taken for one",
            make: |_, (), _| endings(&mut Dice::fixed(10), 2),
        },
        CoreGenerator {
            name: "endings-row-4",
            about: "each cell of row 4 as the only empty one, and as the T of a draw",
            catches: "an empty cell that is overlooked, or a T taken for one",
            make: |_, (), _| endings(&mut Dice::fixed(11), 3),
        },
        CoreGenerator {
            name: "uneven-draws",
            about: "draws in which X, O or neither came closer to a line",
            catches: "a draw that is decided by the players' best lines",
            make: |_, (), _| uneven_draws(&mut Dice::fixed(17)),
        },
    ]
}

/// A win on each line. `t_place` counts along the line.
fn wins(
    dice: &mut Dice,
    player: Cell,
    t_place: Option<usize>,
    empty: RangeInclusive<usize>,
) -> Vec<Board> {
    let mut boards = Vec::new();
    for line in LINES {
        let t = t_place.map(|place| line[place]);
        if empty == EARLY {
            boards.push(narrow_win(dice, &line, player, t));
        } else {
            boards.push(win(dice, &line, player, t, empty.clone()));
        }
    }
    boards
}

/// An early win; or, on a diagonal, one where the loser has three cells of the other diagonal.
fn narrow_win(dice: &mut Dice, line: &Line, player: Cell, t: Option<usize>) -> Board {
    let mut cells = marked(line, player, t);
    let [.., falling, rising] = LINES;
    let other = if *line == falling { rising } else { falling };
    if ![falling, rising].contains(line) || t.is_some_and(|t| other.contains(&t)) {
        return completed(dice, cells, &[], EARLY);
    }
    for &place in &other[..3] {
        cells[place] = if player == Cell::X { Cell::O } else { Cell::X };
    }
    completed(dice, cells, &other, ANY_STAGE)
}

/// Every other board has a T, away from the line and from the falling diagonal.
fn x_lines(dice: &mut Dice) -> Vec<Board> {
    let mut boards = Vec::new();
    for (index, line) in LINES.iter().enumerate() {
        let t = if index % 2 == 0 {
            None
        } else {
            Some(cell_outside(dice, &[*line, LINES[8]].concat()))
        };
        boards.push(narrow_win(dice, line, Cell::X, t));
    }
    boards
}

/// The missing mark moves along the line. The first four lines are left open for X, and the next
/// four for O; on the diagonals the opponent blocks. Each third line has the T in it.
fn near_wins(dice: &mut Dice) -> Vec<Board> {
    let mut boards = Vec::new();
    for (index, line) in LINES.iter().enumerate() {
        let (player, gap) = match index {
            0..4 => (Cell::X, Cell::Empty),
            4..8 => (Cell::O, Cell::Empty),
            8 => (Cell::X, Cell::O),
            _ => (Cell::O, Cell::X),
        };
        let t = if index % 3 == 0 { Some(line[(index + 1) % 4]) } else { None };
        let mut cells = marked(line, player, t);
        cells[line[index % 4]] = gap;
        boards.push(completed(dice, cells, line, ANY_STAGE));
    }
    boards
}

/// Five pairs of boards. The first of a pair is won with the T. The second has the same three marks
/// but no T beside them, so only a solution that remembers the T sees a win: `TXXX` is followed by
/// `.XXX` or by `OXXX`.
fn sequels(dice: &mut Dice) -> Vec<Board> {
    let [top_row, _, _, bottom_row, left_column, .., falling, rising] = LINES;
    // Each pair has a line, its player, the T's place along it, and what replaces the T.
    let pairs = [
        (top_row, Cell::X, 0, Cell::Empty),
        (left_column, Cell::O, 1, Cell::Empty),
        (falling, Cell::X, 2, Cell::O),
        (rising, Cell::O, 3, Cell::X),
        (bottom_row, Cell::X, 3, Cell::Empty),
    ];
    let mut boards = Vec::new();
    for (line, player, t_place, replacement) in pairs {
        let t = line[t_place];
        let mut cells = marked(&line, player, Some(t));
        boards.push(completed(dice, cells, &[], EARLY));
        cells[t] = replacement;
        // The last board has a T of its own, for a solution that adds each T to the earlier ones.
        if line == bottom_row {
            cells[cell_outside(dice, &line)] = Cell::T;
        }
        boards.push(completed(dice, cells, &line, ANY_STAGE));
    }
    boards
}

/// Eight endings for the cells of one row. Two other boards come between them, so that a flag
/// left from an earlier case shows.
fn endings(dice: &mut Dice, row: usize) -> Vec<Board> {
    let mut boards = Vec::new();
    for cell in LINES[row] {
        let t = if cell % 2 == 0 { None } else { Some(cell_outside(dice, &[cell])) };
        boards.push(only_empty(dice, cell, t));
        boards.push(draw(dice, Some(cell)));
    }
    // The row and a column, both finished by one move.
    let cross = [LINES[row], LINES[4 + row]].concat();
    boards.insert(1, win(dice, &cross, PLAYERS[row % 2], None, ANY_STAGE));
    let [.., falling, rising] = LINES;
    let first = match row {
        0 => draw(dice, None),
        1 => Board::new(marked(&[], Cell::Empty, Some(0))).expect("a lone T is no line"),
        2 => narrow_win(dice, &rising, Cell::O, None),
        _ => narrow_win(dice, &falling, Cell::O, Some(1)),
    };
    boards.insert(0, first);
    boards
}

/// In most draws both players have three cells of some line. These boards have the other kinds.
fn uneven_draws(dice: &mut Dice) -> Vec<Board> {
    // Each kind has X's best line, O's, and whether there is a T. With a T, X has nine cells, and so
    // three in some row.
    let kinds = [(3, 2, false), (2, 3, false), (3, 2, true), (2, 2, false), (3, 3, true)];
    let mut boards = Vec::new();
    for (best_for_x, best_for_o, has_t) in kinds.repeat(2) {
        loop {
            let t = if has_t { Some(cell_outside(dice, &[])) } else { None };
            let board = draw(dice, t);
            if best_line(&board, Cell::X) == best_for_x && best_line(&board, Cell::O) == best_for_o
            {
                boards.push(board);
                break;
            }
        }
    }
    boards
}
