//! Solvers with one deliberate mistake each.

use gcj_testkit::flawed;
use gcj_testkit::testdata::Flawed;

use super::boards::best_line;
use crate::lines::{CELL_COUNT, LINES};
use crate::{Board, Cell, Outcome, Solver};

pub(super) const ALL: &[Flawed] = flawed! {
    Solver;
    "draw-first" WrongAnswer draw_first;
    "no-t-in-one-corner" WrongAnswer no_t_in_one_corner;
    "rare-draw" WrongAnswer rare_draw;
    "only-even-draws" WrongAnswer |board| with_draws_where(board, |x, o| x == o);
    "no-draw-if-x-came-closer" WrongAnswer |board| with_draws_where(board, |x, o| x <= o);
    "no-draw-if-o-came-closer" WrongAnswer |board| with_draws_where(board, |x, o| x >= o);
    "no-third-column" WrongAnswer |board| without_line(board, [2, 6, 10, 14]);
    "no-rising-diagonal" WrongAnswer |board| without_line(board, [3, 6, 9, 12]);
    "wrapped-diagonal" WrongAnswer wrapped_diagonal;
    "last-cell-never-empty" WrongAnswer last_cell_never_empty;
    "t-is-empty-in-one-cell" WrongAnswer t_is_empty_in_one_cell;
    "full-board-hides-a-diagonal" WrongAnswer full_board_hides_a_diagonal;
    "stale-t" WrongAnswer stale_t();
    "lone-t-wins" WrongAnswer lone_t_wins;
    "one-diagonal-at-most" WrongAnswer one_diagonal_at_most;
    "no-t-first-for-x" WrongAnswer |board| without_t_at(board, Cell::X, 0);
    "no-t-second-for-o" WrongAnswer |board| without_t_at(board, Cell::O, 1);
    "no-t-third-for-x" WrongAnswer |board| without_t_at(board, Cell::X, 2);
    "no-t-last-for-o" WrongAnswer |board| without_t_at(board, Cell::O, 3);
    "stale-t-covers-a-mark" WrongAnswer stale_t_covers_a_mark();
    "keeps-every-t" WrongAnswer keeps_every_t();
    reading_ahead:
    "room-of-the-first-board" WrongAnswer |board, all| with_room_of(board, &all[0]);
    "room-of-the-last-board" WrongAnswer |board, all| with_room_of(board, &all[all.len() - 1]);
};

/// Sees that every mark on the board counts for X, which is so of a lone T.
fn lone_t_wins(board: &Board) -> &'static str {
    let is_lone_t = empty_cells(board) == 15 && board.cells().contains(&Cell::T);
    phrase(if is_lone_t { Outcome::XWon } else { crate::solve(board) })
}

/// Looks at the rising diagonal only if X has fewer than three of the falling one.
fn one_diagonal_at_most(board: &Board) -> &'static str {
    let falling = [0, 5, 10, 15].map(|place| board.cells()[place]);
    let is_near = falling.iter().filter(|&&cell| cell == Cell::X).count() == 3;
    if is_near && !board.cells().contains(&Cell::T) && falling.contains(&Cell::Empty) {
        return without_line(board, [3, 6, 9, 12]);
    }
    phrase(crate::solve(board))
}

fn phrase(outcome: Outcome) -> &'static str {
    ["X won", "O won", "Draw", "Game has not completed"][outcome as usize]
}

fn draw_first(board: &Board) -> &'static str {
    phrase(if board.cells().contains(&Cell::Empty) { crate::solve(board) } else { Outcome::Draw })
}

fn no_t_in_one_corner(board: &Board) -> &'static str {
    let cells = board.cells();
    let wins_on_the_diagonal =
        cells[12] == Cell::T && [3, 6, 9].iter().all(|&cell| cells[cell] == Cell::O);
    phrase(if wins_on_the_diagonal { Outcome::Unfinished } else { crate::solve(board) })
}

/// Wrong on about one draw in 250.
fn rare_draw(board: &Board) -> &'static str {
    let is_rare =
        board.cells()[5] == Cell::T && board.cells()[..4] == [Cell::X, Cell::O, Cell::O, Cell::X];
    phrase(if is_rare && crate::solve(board) == Outcome::Draw {
        Outcome::XWon
    } else {
        crate::solve(board)
    })
}

/// Calls a full board a draw only if `is_draw` holds for the lengths of X's and O's best lines.
fn with_draws_where(board: &Board, is_draw: fn(usize, usize) -> bool) -> &'static str {
    let is_believed = is_draw(best_line(board, Cell::X), best_line(board, Cell::O));
    match crate::solve(board) {
        Outcome::Draw if !is_believed => phrase(Outcome::Unfinished),
        outcome => phrase(outcome),
    }
}

fn holds(board: &Board, player: Cell, line: [usize; 4]) -> bool {
    let cells = board.cells();
    line.iter().all(|&place| cells[place] == player || cells[place] == Cell::T)
}

fn empty_cells(board: &Board) -> usize {
    board.cells().iter().filter(|&&cell| cell == Cell::Empty).count()
}

fn without_line(board: &Board, line: [usize; 4]) -> &'static str {
    if !holds(board, Cell::X, line) && !holds(board, Cell::O, line) {
        return phrase(crate::solve(board));
    }
    phrase(if empty_cells(board) == 0 { Outcome::Draw } else { Outcome::Unfinished })
}

/// Steps by 3 from the wrong cell, and so runs over the edge.
fn wrapped_diagonal(board: &Board) -> &'static str {
    phrase(if holds(board, Cell::O, [6, 9, 12, 15]) { Outcome::OWon } else { crate::solve(board) })
}

fn last_cell_never_empty(board: &Board) -> &'static str {
    let looks_full = !board.cells()[..15].contains(&Cell::Empty);
    match crate::solve(board) {
        Outcome::Unfinished if looks_full => phrase(Outcome::Draw),
        outcome => phrase(outcome),
    }
}

fn t_is_empty_in_one_cell(board: &Board) -> &'static str {
    match crate::solve(board) {
        Outcome::Draw if board.cells()[11] == Cell::T => phrase(Outcome::Unfinished),
        outcome => phrase(outcome),
    }
}

fn full_board_hides_a_diagonal(board: &Board) -> &'static str {
    if empty_cells(board) == 0 {
        without_line(board, [0, 5, 10, 15])
    } else {
        phrase(crate::solve(board))
    }
}

/// On a board without a T, an empty cell where the last T stood counts as one.
fn stale_t() -> impl FnMut(&Board) -> &'static str {
    let mut last_t = None;
    move |board| {
        let mut cells = board.cells();
        if let Some(place) = cells.iter().position(|&cell| cell == Cell::T) {
            last_t = Some(place);
        } else if let Some(place) = last_t
            && cells[place] == Cell::Empty
        {
            cells[place] = Cell::T;
        }
        phrase(crate::solve(&Board::new(cells).unwrap_or(*board)))
    }
}

/// The answer of a solver that believes `is_won` about each player and line.
fn judging_lines(board: &Board, is_won: impl Fn(Cell, [usize; 4]) -> bool) -> &'static str {
    for (player, outcome) in [(Cell::X, Outcome::XWon), (Cell::O, Outcome::OWon)] {
        if LINES.iter().any(|&line| is_won(player, line)) {
            return phrase(outcome);
        }
    }
    phrase(if empty_cells(board) == 0 { Outcome::Draw } else { Outcome::Unfinished })
}

/// Lacks one pattern for one player. With X and place 0, that pattern is `TXXX`.
fn without_t_at(board: &Board, unlucky: Cell, t_place: usize) -> &'static str {
    judging_lines(board, |player, line| {
        let is_overlooked = player == unlucky && board.cells()[line[t_place]] == Cell::T;
        holds(board, player, line) && !is_overlooked
    })
}

fn place_of_t(board: &Board) -> Option<usize> {
    board.cells().iter().position(|&cell| cell == Cell::T)
}

/// On a board without a T, a mark where the last T stood counts for both players.
fn stale_t_covers_a_mark() -> impl FnMut(&Board) -> &'static str {
    let mut last_t = None;
    move |board| {
        last_t = place_of_t(board).or(last_t);
        let cells = board.cells();
        let is_joker = |place: usize| last_t == Some(place) && cells[place] != Cell::Empty;
        judging_lines(board, |player, line| {
            line.iter().all(|&place| cells[place] == player || is_joker(place))
        })
    }
}

/// Marks the cell of each T in a table that it never clears.
fn keeps_every_t() -> impl FnMut(&Board) -> &'static str {
    let mut is_t = [false; CELL_COUNT];
    move |board| {
        if let Some(place) = place_of_t(board) {
            is_t[place] = true;
        }
        judging_lines(board, |player, line| {
            line.iter().all(|&place| board.cells()[place] == player || is_t[place])
        })
    }
}

/// A board is full after 16 moves, or after 15 beside a T. This takes that number from `model`.
fn with_room_of(board: &Board, model: &Board) -> &'static str {
    let room = if place_of_t(model).is_some() { CELL_COUNT - 1 } else { CELL_COUNT };
    let moves = board.cells().iter().filter(|&&cell| cell == Cell::X || cell == Cell::O).count();
    match crate::solve(board) {
        Outcome::Draw | Outcome::Unfinished if moves >= room => phrase(Outcome::Draw),
        Outcome::Draw | Outcome::Unfinished => phrase(Outcome::Unfinished),
        win => phrase(win),
    }
}
