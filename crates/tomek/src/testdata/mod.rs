//! Tic-Tac-Toe-Tomek's test sets.

mod boards;
mod core_files;
mod edge_samples;
mod families;
mod first_set;
mod flawed;

use gcj_testkit::handouts;
use gcj_testkit::testdata::{
    AnyProblem, CoreGenerator, EdgeSample, Family, Flawed, Handouts, SetRules, TestData, TestSet,
    any,
};

use crate::lines::CELL_COUNT;
use crate::solver::MAX_CONTEST_CASES;
use crate::{Board, Cell, Method, Solver};

/// This problem, as the judge lists it. A call that is not inlined lets other crates reuse the code
/// that is compiled here, which shortens a first build of the tests.
#[inline(never)]
pub fn any_problem() -> &'static dyn AnyProblem {
    any::<Solver>()
}

impl TestData for Solver {
    type Limits = ();

    const HANDOUTS: Handouts = handouts!("Google Code Jam 2013", Some("A"));
    const CASE_END: &str = "\n\n";
    const SETS: &[SetRules<()>] = &[
        SetRules { points: 10, max_cases: 10, plain_millis: 40, limits: () },
        SetRules {
            points: 20,
            max_cases: MAX_CONTEST_CASES as usize,
            plain_millis: 90,
            limits: (),
        },
    ];
    const FILES_PER_SET: usize = 150;
    const FAMILIES: &[Family<Self>] = families::ALL;
    const FLAWED: &[Flawed] = flawed::ALL;
    const EDGE_SAMPLES: &[EdgeSample] = edge_samples::ALL;
    const SECOND_METHOD: Method = Method::Scan;

    fn core(set: TestSet) -> Vec<CoreGenerator<Self>> {
        core_files::files(set)
    }

    fn fits(board: &Board, (): ()) -> bool {
        board.is_reachable()
    }

    fn is_answer(text: &str) -> bool {
        ["x won", "o won", "draw", "game has not completed"].contains(&text)
    }

    /// The players take turns, so marks mostly have to go in pairs.
    fn simpler(board: Board) -> impl Iterator<Item = Board> + 'static {
        let mut boards = Vec::new();
        for first in 0..CELL_COUNT {
            // When `second` reaches `first`, only one mark goes.
            for second in (first..CELL_COUNT).rev() {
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
