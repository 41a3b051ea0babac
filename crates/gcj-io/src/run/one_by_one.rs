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
        let answer = (solver.prepare(&case, workers).and_then(|()| solver.solve(&case)))
            .map_err(|reason| Error::OutOfReach { case: number, reason })?;
        lines.restart_at(number);
        if cases.is_lone() {
            lines.push_unlabelled::<P>(&answer);
        } else {
            lines.push::<P>(&answer);
        }
        (output
            .write_all(lines.as_bytes())
            .and_then(|()| write_detail::<P>(&case, &answer, detail, workers, output)))
        .map_err(Error::Write)?;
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
    let mut indent = |line: &str| writeln!(output, "  {}", line.trim_end());
    match (detail, P::LIST) {
        (Some(Detail::Explain), _) => P::explain_answer(case, answer).lines().try_for_each(indent),
        (Some(Detail::List), Some(list)) => list(case).zip(1u64..).try_for_each(|(line, count)| {
            workers.report(format_args!("{count} listed"));
            indent(&line)
        }),
        _ => Ok(()),
    }
}
