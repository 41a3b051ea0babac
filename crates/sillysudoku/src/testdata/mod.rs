//! SillySudoku's test set.

mod core_files;
mod edge_samples;
mod families;
mod flawed;

use std::time::Duration;

use gcj_testkit::handouts;
use gcj_testkit::lines::is_number;
use gcj_testkit::testdata::{
    AnyProblem, CoreGenerator, Drivers, EdgeSample, Family, Flawed, Handouts, SetRules, TestData,
    TestSet, TimeLimit, any, removals,
};

use crate::case::{CELL_COUNT, EMPTY, Sharing};
use crate::solver::MAX_CONTEST_CASES;
use crate::{Board, Method, Solver};

const MAX_CASES: usize = MAX_CONTEST_CASES as usize;

/// A board, row by row: cell `4 * row + column`.
type Cells = [u8; CELL_COUNT];

const ROW_ONLY: Sharing = Sharing { row: true, column: false, corner_box: false };
const COLUMN_ONLY: Sharing = Sharing { row: false, column: true, corner_box: false };
const BOX_ONLY: Sharing = Sharing { row: false, column: false, corner_box: true };

/// This problem, as the judge lists it. A call that is not inlined lets other crates reuse the code
/// that is compiled here, which shortens a first build of the tests.
#[inline(never)]
pub fn any_problem() -> &'static dyn AnyProblem {
    any::<Solver>()
}

impl TestData for Solver {
    type Limits = ();

    const HANDOUTS: Handouts = handouts!("TopCoder SRM 315", None);
    const CASE_END: &str = "\n\n";
    const SETS: &[SetRules<()>] =
        &[SetRules { points: 0, max_cases: MAX_CASES, plain_millis: 140, limits: () }];
    /// TopCoder calls the method once for each board, and usually allows this long.
    const TIME_LIMIT: TimeLimit = TimeLimit::PerCase(Duration::from_secs(2));
    const FILES_PER_SET: usize = 60;
    const FAMILIES: &[Family<Self>] = families::ALL;
    const FLAWED: &[Flawed] = flawed::ALL;
    const DRIVERS: Option<Drivers> = Some(Drivers {
        class: "SillySudoku",
        method: "countWays",
        cpp: include_str!("../../drivers/driver.cpp"),
        java: include_str!("../../drivers/Main.java"),
        python: include_str!("../../drivers/driver.py"),
    });
    const EDGE_SAMPLES: &[EdgeSample] = edge_samples::ALL;
    const SECOND_METHOD: Method = Method::Backtrack;

    fn core(_set: TestSet) -> Vec<CoreGenerator<Self>> {
        core_files::files()
    }

    fn fits(_: &Board, (): ()) -> bool {
        true
    }

    fn is_answer(text: &str) -> bool {
        is_number(text)
    }

    fn simpler(case: Board) -> impl Iterator<Item = Board> + 'static {
        let cleared_boards = removals(CELL_COUNT).map(move |cleared| {
            let mut cells = case.cells();
            cells[cleared].fill(EMPTY);
            board(cells)
        });
        cleared_boards.filter(move |&simpler| simpler != case)
    }
}

fn board(cells: Cells) -> Board {
    Board::new(cells).expect("every cell is at most 4")
}

/// Whether the clue in `cell` is the only one of its digit in its row, its column and its box.
fn is_clash_free(cells: &Cells, cell: usize) -> bool {
    board(*cells).clash_with(cell).is_none()
}
