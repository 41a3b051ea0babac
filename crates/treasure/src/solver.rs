//! The problem, as the pipeline sees it.

use gcj_io::fast::Span;
use gcj_io::{About, AnswerText, Fault, MethodInfo, OutOfReach, Problem, Reader};

use crate::{ChestNumber, Method, Trove, describe, explain, fast, methods, read};

pub(crate) const MAX_CONTEST_CASES: u64 = 25;

const FORMAT: &str = "\
Input: the number of cases, then for each a line K N, a line of the K keys in hand, and a line
for each of the N chests: its lock, the number of keys inside, and those keys.
Each answer is an order of chests, or IMPOSSIBLE.

Example:        Answer:
  1               Case #1: 2 3 1
  1 3
  7
  7 0
  7 1 9
  9 1 7";

/// Answers whole inputs, through [`gcj_io::run`] or [`gcj_io::main`].
#[derive(Debug)]
pub struct Solver {
    method: Method,
}

impl Problem for Solver {
    type Case = Trove;
    type Answer = Option<Vec<ChestNumber>>;
    type Method = Method;

    const ABOUT: About = About::new(
        "treasure",
        "Finds the smallest order that opens every chest (Code Jam 2013, Treasure)",
        FORMAT,
        MAX_CONTEST_CASES,
    );
    const METHODS: &[MethodInfo<Method>] = methods::ALL;

    fn new(method: Method) -> Self {
        Self { method }
    }

    fn read(reader: &mut Reader) -> Result<Trove, Fault> {
        read::read(reader)
    }

    #[inline(always)]
    fn answer(trove: &Trove) -> Self::Answer {
        crate::solve(trove)
    }

    fn solve(&self, trove: &Trove) -> Result<Self::Answer, OutOfReach> {
        self.method.solve(trove)
    }

    #[inline(always)]
    fn write(order: &Self::Answer, text: &mut AnswerText) {
        let Some(order) = order else {
            text.push_str("IMPOSSIBLE");
            return;
        };
        for (step, &chest) in order.iter().enumerate() {
            if step > 0 {
                text.push_str(" ");
            }
            text.push_number(chest);
        }
    }

    fn weight(trove: &Trove) -> usize {
        let numbers = trove.locks.len() + trove.keys.len() + trove.ends.len();
        size_of::<Trove>() + size_of::<u32>() * numbers
    }

    fn size(trove: &Trove) -> usize {
        trove.locks.len()
    }

    fn explain(trove: &Trove) -> String {
        describe::describe(trove, crate::explain(trove))
    }

    fn explain_answer(trove: &Trove, order: &Self::Answer) -> String {
        describe::describe(trove, explain::explain_answer(trove, order.as_deref()))
    }

    fn measure_fast(text: &[u8], max_cases: u64) -> Span {
        fast::measure(text, max_cases)
    }

    fn read_fast(text: &[u8], visit: impl FnMut(&Trove)) -> Option<()> {
        fast::read(text, visit)
    }
}
