//! The problem, as the pipeline sees it.

use const_format::concatcp;
use gcj_io::fast::{Span, measure_lines};
use gcj_io::{About, AnswerText, Fault, MethodInfo, OutOfReach, Problem, Reader};
use gcj_io::{Lister, Workers};

use crate::bound::MAX_EXPONENT;
use crate::methods::Algorithm;
use crate::{Method, Range, explain, fast, methods, read};

/// The largest T of any test set.
pub(crate) const MAX_CONTEST_CASES: u64 = 10_000;

const FORMAT: &str = concatcp!(
    "Input: the number of ranges, then a line A B for each, with 1 <= A <= B <= 10^",
    MAX_EXPONENT,
    ".
A bound may be written 10^100 or 1e100.

Example:        Answer:
  2               Case #1: 3
  5 1000          Case #2: 41551
  1 10^100"
);

/// Answers whole inputs, through [`gcj_io::run`] or [`gcj_io::main`].
#[derive(Debug)]
pub struct Solver {
    method: Method,
    /// For a method that lists, this holds the one list of the run.
    algorithm: Algorithm,
}

impl Problem for Solver {
    type Case = Range;
    type Answer = u128;
    type Method = Method;

    const ABOUT: About = About::new(
        "fairsquare",
        "Counts palindromes that are squares of palindromes (Code Jam 2013, Fair and Square)",
        FORMAT,
        MAX_CONTEST_CASES,
    );
    const METHODS: &[MethodInfo<Method>] = methods::ALL;
    const LIST: Option<Lister<Range>> = Some(list);

    fn new(method: Method) -> Self {
        Self { method, algorithm: method.algorithm() }
    }

    fn read(reader: &mut Reader) -> Result<Range, Fault> {
        read::read(reader)
    }

    #[inline(always)]
    fn answer(range: &Range) -> Self::Answer {
        crate::solve(range)
    }

    fn solve(&self, range: &Range) -> Result<Self::Answer, OutOfReach> {
        match &self.algorithm {
            Algorithm::Direct(solve) => solve(range),
            Algorithm::Listing(squares) if squares.covers(range) => Ok(squares.count(range)),
            // The caller left out `prepare`, so this range gets a list of its own.
            Algorithm::Listing(_) => self.method.solve(range),
        }
    }

    fn needs_preparing(&self, range: &Range) -> bool {
        matches!(&self.algorithm, Algorithm::Listing(squares) if !squares.covers(range))
    }

    fn prepare(&mut self, range: &Range, workers: &Workers) -> Result<(), OutOfReach> {
        let Algorithm::Listing(squares) = &mut self.algorithm else {
            return Ok(());
        };
        if squares.covers(range) {
            // Return before `install`, which would start the threads.
            return Ok(());
        }
        let report = |len| workers.report(format_args!("squaring roots of {len} digits"));
        workers.install(|| squares.grow_to_cover(range, report))
    }

    #[inline(always)]
    fn write(count: &Self::Answer, text: &mut AnswerText) {
        text.push_number(*count);
    }

    fn weight(range: &Range) -> usize {
        size_of::<Range>() + range.low.digits.len() + range.high.digits.len()
    }

    fn size(range: &Range) -> usize {
        range.high.exponent()
    }

    fn explain(range: &Range) -> String {
        explain::describe(range)
    }

    fn measure_fast(text: &[u8], max_cases: u64) -> Span {
        measure_lines(text, max_cases)
    }

    fn read_fast(text: &[u8], visit: impl FnMut(&Range)) -> Option<()> {
        fast::read(text, visit)
    }
}

/// The lines of `--list`.
fn list(range: &Range) -> Box<dyn Iterator<Item = String>> {
    Box::new(crate::numbers(range).map(|number| number.to_string()))
}
