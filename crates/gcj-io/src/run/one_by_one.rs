//! The plain loop, for output that can dwarf the input and for input that is being typed.

use std::io;

use super::{Detail, Output, Workers};
use crate::answers::AnswerLines;
use crate::read::Cases;
use crate::{Error, Problem};

pub(super) fn answer_all<P: Problem>(
    cases: &mut Cases<P>,
    solver: &mut P,
    detail: Option<Detail>,
    workers: &Workers,
    output: &mut Output,
) -> Result<(), Error> {
    let mut lines = AnswerLines::starting_at(1);
    while let Some(case) = cases.next_case()? {
        let number = lines.next_number();
        let out_of_reach = |reason| Error::OutOfReach { case: number, reason };
        solver.prepare(&case, workers).map_err(out_of_reach)?;
        let answer = solver.solve(&case).map_err(out_of_reach)?;

        lines.restart_at(number);
        if cases.has_count() {
            lines.push::<P>(&answer);
        } else {
            lines.push_unlabelled::<P>(&answer);
        }
        output.write_all(lines.as_bytes()).map_err(Error::Write)?;
        write_detail::<P>(&case, &answer, detail, workers, output).map_err(Error::Write)?;
        workers.progress.advance(1);
    }
    Ok(())
}

fn write_detail<P: Problem>(
    case: &P::Case,
    answer: &P::Answer,
    detail: Option<Detail>,
    workers: &Workers,
    output: &mut Output,
) -> io::Result<()> {
    if detail == Some(Detail::Explain) {
        for line in P::explain_answer(case, answer).lines() {
            write_indented(line, output)?;
        }
    } else if detail == Some(Detail::List)
        && let Some(list) = P::LIST
    {
        for (line, count) in list(case).zip(1u64..) {
            workers.report(format_args!("{count} listed"));
            write_indented(&line, output)?;
        }
    }
    Ok(())
}

fn write_indented(line: &str, output: &mut Output) -> io::Result<()> {
    output.write_all(b"  ")?;
    output.write_all(line.trim_end().as_bytes())?;
    output.write_all(b"\n")
}
