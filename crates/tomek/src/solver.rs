//! The problem, as the pipeline sees it.

use gcj_io::Phrase;
use gcj_io::fast::{Span, measure_boards, read_boards};
use gcj_io::{About, AnswerText, Fault, MethodInfo, OutOfReach, Problem, Reader};

use crate::{Board, Method, Outcome, explain, methods, read};

pub(crate) const MAX_CONTEST_CASES: u64 = 1000;

const FORMAT: &str = "\
Input: the number of boards, then 4 rows of 4 cells for each: X, O, T, or . for empty.
Each answer is X won, O won, Draw or Game has not completed.

Example:        Answer:
  1               Case #1: X won
  XO..
  XO..
  T...
  X...";

/// Answers whole inputs, through [`gcj_io::run`] or [`gcj_io::main`].
#[derive(Debug)]
pub struct Solver {
    method: Method,
}

impl Problem for Solver {
    type Case = Board;
    type Answer = Outcome;
    type Method = Method;

    const ABOUT: About = About::new(
        "tomek",
        "Tells who won a 4x4 game (Code Jam 2013, Tic-Tac-Toe-Tomek)",
        FORMAT,
        MAX_CONTEST_CASES,
    );
    const METHODS: &[MethodInfo<Method>] = methods::ALL;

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
    fn write(outcome: &Self::Answer, text: &mut AnswerText) {
        // Padded to one size, so that copying one needs no branch on its length.
        const PADDED_SIZE: usize = 32;
        // In the order of `Outcome`'s variants.
        const PHRASES: [Phrase<PADDED_SIZE>; 4] = [
            Phrase::new(Outcome::XWon.phrase().as_bytes()),
            Phrase::new(Outcome::OWon.phrase().as_bytes()),
            Phrase::new(Outcome::Draw.phrase().as_bytes()),
            Phrase::new(Outcome::Unfinished.phrase().as_bytes()),
        ];
        text.push_phrase(&PHRASES[*outcome as usize]);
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
