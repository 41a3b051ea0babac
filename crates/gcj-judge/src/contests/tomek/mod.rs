//! Tic-Tac-Toe-Tomek's test sets.

mod boards;
mod core;
mod families;
mod packed;

use tomek::{Board, Cell, Solver};

use self::boards::CELLS;
use super::{Core, Family, Handouts, Rules, TestSet};

impl Rules for Solver {
    type Limits = ();

    const HANDOUTS: Handouts = handouts!("tomek", "Google Code Jam 2013");
    const FOLDER: &str = "tic-tac-toe-tomek";
    const CASE_END: &str = "\n\n";
    const SETS: &[(u32, usize, ())] = &[(10, 10, ()), (20, 1000, ())];
    const FILES_PER_SET: usize = 150;
    const FAMILIES: &[Family<Self>] = families::ALL;

    fn core(set: TestSet) -> Vec<Core<Self>> {
        core::files(set)
    }

    fn fits(board: &Board, (): ()) -> bool {
        board.is_reachable()
    }

    /// The players take turns, so marks mostly have to go in pairs.
    fn simpler(board: Board) -> impl Iterator<Item = Board> + 'static {
        let mut boards = Vec::new();
        for first in 0..CELLS {
            // When `second` reaches `first`, only one mark goes.
            for second in (first..CELLS).rev() {
                let mut cells = board.cells();
                cells[first] = Cell::Empty;
                cells[second] = Cell::Empty;
                if let Ok(simpler) = Board::new(cells)
                    && simpler != board
                {
                    boards.push(simpler);
                }
            }
        }
        boards.into_iter()
    }
}
