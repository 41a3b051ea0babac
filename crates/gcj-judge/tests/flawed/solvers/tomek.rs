//! Flawed solvers of tomek.

use tomek::{Cell, Outcome};

use super::Flawed;

pub const ALL: &[Flawed] = flawed! {
    tomek "draw-first" "wrong answer" draw_first;
    tomek "no-t-in-one-corner" "wrong answer" no_t_in_one_corner;
    tomek "rare-draw" "wrong answer" rare_draw;
    tomek "no-third-column" "wrong answer" |board| without_line(board, [2, 6, 10, 14]);
    tomek "no-rising-diagonal" "wrong answer" |board| without_line(board, [3, 6, 9, 12]);
    tomek "wrapped-diagonal" "wrong answer" wrapped_diagonal;
    tomek "last-cell-never-empty" "wrong answer" last_cell_never_empty;
    tomek "t-is-empty-in-one-cell" "wrong answer" t_is_empty_in_one_cell;
    tomek "full-board-hides-a-diagonal" "wrong answer" full_board_hides_a_diagonal;
    tomek "stale-t" "wrong answer" stale_t();
};

fn phrase(outcome: Outcome) -> &'static str {
    ["X won", "O won", "Draw", "Game has not completed"][outcome as usize]
}

fn draw_first(board: &tomek::Board) -> &'static str {
    phrase(if board.cells().contains(&Cell::Empty) { tomek::solve(board) } else { Outcome::Draw })
}

fn no_t_in_one_corner(board: &tomek::Board) -> &'static str {
    let cells = board.cells();
    let wins_on_the_diagonal =
        cells[12] == Cell::T && [3, 6, 9].iter().all(|&cell| cells[cell] == Cell::O);
    phrase(if wins_on_the_diagonal { Outcome::Unfinished } else { tomek::solve(board) })
}

/// Wrong on about one draw in 250.
fn rare_draw(board: &tomek::Board) -> &'static str {
    let is_rare =
        board.cells()[5] == Cell::T && board.cells()[..4] == [Cell::X, Cell::O, Cell::O, Cell::X];
    phrase(if is_rare && tomek::solve(board) == Outcome::Draw {
        Outcome::XWon
    } else {
        tomek::solve(board)
    })
}

fn holds(board: &tomek::Board, player: Cell, line: [usize; 4]) -> bool {
    let cells = board.cells();
    line.iter().all(|&place| cells[place] == player || cells[place] == Cell::T)
}

fn empty_cells(board: &tomek::Board) -> usize {
    board.cells().iter().filter(|&&cell| cell == Cell::Empty).count()
}

fn without_line(board: &tomek::Board, line: [usize; 4]) -> &'static str {
    if !holds(board, Cell::X, line) && !holds(board, Cell::O, line) {
        return phrase(tomek::solve(board));
    }
    phrase(if empty_cells(board) == 0 { Outcome::Draw } else { Outcome::Unfinished })
}

/// Steps by 3 from the wrong cell, and so runs over the edge.
fn wrapped_diagonal(board: &tomek::Board) -> &'static str {
    phrase(if holds(board, Cell::O, [6, 9, 12, 15]) { Outcome::OWon } else { tomek::solve(board) })
}

fn last_cell_never_empty(board: &tomek::Board) -> &'static str {
    let looks_full = !board.cells()[..15].contains(&Cell::Empty);
    match tomek::solve(board) {
        Outcome::Unfinished if looks_full => phrase(Outcome::Draw),
        outcome => phrase(outcome),
    }
}

fn t_is_empty_in_one_cell(board: &tomek::Board) -> &'static str {
    match tomek::solve(board) {
        Outcome::Draw if board.cells()[11] == Cell::T => phrase(Outcome::Unfinished),
        outcome => phrase(outcome),
    }
}

fn full_board_hides_a_diagonal(board: &tomek::Board) -> &'static str {
    if empty_cells(board) == 0 {
        without_line(board, [0, 5, 10, 15])
    } else {
        phrase(tomek::solve(board))
    }
}

/// On a board without a T, an empty cell where the last T stood counts as one.
fn stale_t() -> impl FnMut(&tomek::Board) -> &'static str {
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
        phrase(tomek::solve(&tomek::Board::new(cells).unwrap_or(*board)))
    }
}
