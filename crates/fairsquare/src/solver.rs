//! The problem, as the pipeline sees it.

use gcj_io::usual::{Span, measure_lines};
use gcj_io::{About, AnswerText, Fault, MethodInfo, OutOfReach, Problem, Reader};

use crate::{Method, Range, methods, read, usual};

const FORMAT: &str = "\
Input: the number of ranges, then a line A B for each, with 1 <= A <= B <= 10^1000000.
A bound may be written 10^100 or 1e100.

Example:        Answer:
  2               Case #1: 3
  5 1000          Case #2: 41551
  1 10^100";

/// Answers whole inputs, through [`gcj_io::run`] or [`gcj_io::main`].
#[derive(Debug)]
pub struct Solver {
    method: Method,
}

impl Problem for Solver {
    type Case = Range;
    type Answer = u128;
    type Method = Method;

    const ABOUT: About = About::new(
        "fairsquare",
        "Counts palindromes that are squares of palindromes (Code Jam 2013, Fair and Square)",
        FORMAT,
        10_000,
    );
    const METHODS: &[MethodInfo<Method>] = methods::ALL;

    fn new(method: Method) -> Self {
        Self { method }
    }

    fn read(reader: &mut Reader) -> Result<Range, Fault> {
        read::read(reader)
    }

    #[inline(always)]
    fn answer(range: &Range) -> Self::Answer {
        crate::solve(range)
    }

    fn solve(&self, range: &Range) -> Result<Self::Answer, OutOfReach> {
        self.method.solve(range)
    }

    #[inline(always)]
    fn write(count: &Self::Answer, text: &mut AnswerText) {
        text.push_number(*count);
    }

    fn weight(range: &Range) -> usize {
        size_of::<Range>() + range.low.digits.len() + range.high.digits.len()
    }

    fn measure_usual(text: &[u8], most_cases: u64) -> Span {
        measure_lines(text, most_cases)
    }

    fn read_usual(text: &[u8], visit: impl FnMut(&Range)) -> Option<()> {
        usual::read(text, visit)
    }
}
