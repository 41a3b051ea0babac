//! The problem, as the pipeline sees it.

use gcj_io::fast::Span;
use gcj_io::{About, AnswerText, Fault, MethodInfo, OutOfReach, Problem, Reader};

use crate::{Lawn, Method, describe, fast, methods, read};

pub(crate) const MAX_CONTEST_CASES: u64 = 100;

const FORMAT: &str = "\
Input: the number of lawns, then for each a line N M and N rows of M heights up to 100.
Each answer is YES or NO.

Example:        Answer:
  1               Case #1: YES
  2 3
  100 7 40
  9 7 9";

/// Answers whole inputs, through [`gcj_io::run`] or [`gcj_io::main`].
#[derive(Debug)]
pub struct Solver {
    method: Method,
}

impl Problem for Solver {
    type Case = Lawn;
    type Answer = bool;
    type Method = Method;

    const ABOUT: About = About::new(
        "lawnmower",
        "Tells whether a mower can cut a pattern (Code Jam 2013, Lawnmower)",
        FORMAT,
        MAX_CONTEST_CASES,
    );
    const METHODS: &[MethodInfo<Method>] = methods::ALL;

    fn new(method: Method) -> Self {
        Self { method }
    }

    fn read(reader: &mut Reader) -> Result<Lawn, Fault> {
        read::read(reader)
    }

    #[inline(always)]
    fn answer(lawn: &Lawn) -> Self::Answer {
        crate::solve(lawn)
    }

    fn solve(&self, lawn: &Lawn) -> Result<Self::Answer, OutOfReach> {
        self.method.solve(lawn)
    }

    #[inline(always)]
    fn write(can_be_mown: &Self::Answer, text: &mut AnswerText) {
        text.push_str(if *can_be_mown { "YES" } else { "NO" });
    }

    fn weight(lawn: &Lawn) -> usize {
        size_of::<Lawn>() + lawn.heights.len()
    }

    fn size(lawn: &Lawn) -> usize {
        lawn.heights.len()
    }

    fn explain(lawn: &Lawn) -> String {
        describe::describe(lawn)
    }

    fn measure_fast(text: &[u8], max_cases: u64) -> Span {
        fast::measure(text, max_cases)
    }

    fn read_fast(text: &[u8], visit: impl FnMut(&Lawn)) -> Option<()> {
        fast::read(text, visit)
    }
}
