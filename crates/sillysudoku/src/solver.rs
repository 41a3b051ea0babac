//! The problem, as the pipeline sees it.

use gcj_io::Lister;
use gcj_io::fast::{Span, measure_boards, read_boards};
use gcj_io::{About, AnswerText, Fault, MethodInfo, OutOfReach, Problem, Reader};

use crate::case::{CELL_COUNT, SIDE};
use crate::{Board, Method, explain, methods, read};

/// The largest T that the statement allows.
pub(crate) const MAX_CONTEST_CASES: u64 = 100;

const FORMAT: &str = "\
Input: the number of boards, then 4 rows of 4 cells for each: 1, 2, 3, 4, or - for empty.
A board may be written {\"--21\", \"--34\", \"2143\", \"3412\"}. Such boards need no count, and
neither does one board alone. Without a count, each answer is a bare number.

Example:        Answer:
  1               Case #1: 3
  1---
  -42-
  -3--
  ----";

/// Answers whole inputs, through [`gcj_io::run`] or [`gcj_io::main`].
#[derive(Debug)]
pub struct Solver {
    method: Method,
}

impl Problem for Solver {
    type Case = Board;
    type Answer = u32;
    type Method = Method;

    const ABOUT: About = About::new(
        "sillysudoku",
        "Counts the ways to finish a 4x4 sudoku (TopCoder SRM 315, SillySudoku)",
        FORMAT,
        MAX_CONTEST_CASES,
    );
    const METHODS: &[MethodInfo<Method>] = methods::ALL;
    const LIST: Option<Lister<Board>> = Some(list);

    fn new(method: Method) -> Self {
        Self { method }
    }

    fn read(reader: &mut Reader) -> Result<Board, Fault> {
        read::read(reader)
    }

    #[inline(always)]
    fn answer(board: &Board) -> Self::Answer {
        crate::solve(board)
    }

    fn solve(&self, board: &Board) -> Result<Self::Answer, OutOfReach> {
        self.method.solve(board)
    }

    #[inline(always)]
    fn write(ways: &Self::Answer, text: &mut AnswerText) {
        text.push_number(*ways);
    }

    fn starts_without_count(reader: &mut Reader) -> Result<bool, Fault> {
        read::starts_without_count(reader)
    }

    fn explain(board: &Board) -> String {
        explain::describe(board)
    }

    fn measure_fast(text: &[u8], max_cases: u64) -> Span {
        measure_boards(text, max_cases)
    }

    fn read_fast(text: &[u8], visit: impl FnMut(&Board)) -> Option<()> {
        read_boards(text, visit)
    }
}

/// The lines of `--list`: one completion on each, with spaces between its rows.
fn list(board: &Board) -> Box<dyn Iterator<Item = String>> {
    Box::new(crate::completions(board).map(|grid| on_one_line(&grid)))
}

fn on_one_line(grid: &Board) -> String {
    let mut line = String::with_capacity(CELL_COUNT + SIDE);
    for row in 0..SIDE {
        if row > 0 {
            line.push(' ');
        }
        line.extend(grid.row_symbols(row));
    }
    line
}
