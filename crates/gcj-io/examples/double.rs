//! The smallest whole solver: each case is a number, and its answer is twice that.
//! The tests of the shared command line run it.

use std::process::ExitCode;

use gcj_io::{About, AnswerText, Fault, Field, MethodInfo, Problem, Reader};

struct Double;

impl Problem for Double {
    type Case = u64;
    type Answer = u64;
    type Method = ();

    const ABOUT: About = About::new("double", "Doubles a number", "T, then T numbers.", 100);
    const METHODS: &[MethodInfo<()>] = &[MethodInfo::new((), "add", "adds it to itself; O(1)")];

    fn new((): ()) -> Self {
        Double
    }

    fn read(reader: &mut Reader) -> Result<u64, Fault> {
        const NUMBER: Field = Field::new("a number", 0..=1_000_000, 1..=100);
        reader.record("the case", 1, "number", |record| record.number(&NUMBER))
    }

    fn answer(case: &u64) -> u64 {
        case + case
    }

    fn write(answer: &u64, text: &mut AnswerText) {
        text.push_number(*answer);
    }

    fn explain(case: &u64) -> String {
        format!("That is {case} + {case}.")
    }
}

fn main() -> ExitCode {
    gcj_io::main::<Double>()
}
