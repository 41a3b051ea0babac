//! Flawed solvers of tomek.

use tomek::{Cell, Outcome};

use super::Flawed;

pub const ALL: &[Flawed] = flawed! {
    tomek "draw-first" "wrong answer" draw_first;
    tomek "no-t-in-one-corner" "wrong answer" no_t_in_one_corner;
    tomek "rare-draw" "wrong answer" rare_draw;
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
