//! One block: some consecutive cases, which one thread parses, solves and formats.

use crate::answers::AnswerLines;
use crate::fast::Span;
use crate::run::first_failure::FirstFailure;
use crate::{Error, Problem};

#[derive(Default)]
pub(super) struct Block {
    /// A buffer whose first `span.bytes` bytes are the cases.
    pub text: Vec<u8>,
    pub span: Span,
    pub first_number: u64,
    pub answers: AnswerLines,
    pub outcome: Outcome,
}

#[derive(Default)]
pub(super) enum Outcome {
    /// Every case has its answer.
    Answered,
    /// The answers end before a case that is out of the method's reach.
    Failed(Error),
    /// The answers mean nothing, and the text must go back to the input.
    #[default]
    Rejected,
}

/// The method of a run.
pub(super) struct Solving<'a, P> {
    pub solver: &'a P,
    pub is_default_method: bool,
}

impl Block {
    pub fn answer<P: Problem>(&mut self, solving: &Solving<P>, first_failure: &FirstFailure) {
        let answers = &mut self.answers;
        answers.restart_at(self.first_number);
        let mut outcome = Outcome::Answered;
        let text = &self.text[..self.span.bytes];
        let parsed = if solving.is_default_method {
            // The default reaches every case. A board takes it a few nanoseconds, so the checks
            // of `answer_case` would add a tenth to its time.
            P::read_fast(
                text,
                #[inline(always)]
                |case| answers.push::<P>(&P::answer(case)),
            )
        } else {
            P::read_fast(text, |case| {
                if matches!(outcome, Outcome::Answered) {
                    outcome = answer_case(solving.solver, case, answers, first_failure);
                }
            })
        };

        // Later blocks were numbered by the guess, so the count has to match it too.
        let cases_answered = answers.next_number() - self.first_number;
        let is_as_guessed = match outcome {
            Outcome::Answered => parsed.is_some() && cases_answered == self.span.cases,
            // A case past those guessed may also be past T, and then it is no error.
            Outcome::Failed(_) => cases_answered < self.span.cases,
            Outcome::Rejected => false,
        };
        self.outcome = if is_as_guessed { outcome } else { Outcome::Rejected };
        if !matches!(self.outcome, Outcome::Answered) {
            first_failure.record(self.first_number);
        }
    }
}

#[inline(never)]
fn answer_case<P: Problem>(
    solver: &P,
    case: &P::Case,
    answers: &mut AnswerLines,
    first_failure: &FirstFailure,
) -> Outcome {
    let number = answers.next_number();
    // Preparing changes the solver, so it must wait until no other thread is using that.
    if first_failure.is_before(number) || solver.needs_preparing(case) {
        return Outcome::Rejected;
    }
    match solver.solve(case) {
        Ok(answer) => {
            answers.push::<P>(&answer);
            Outcome::Answered
        }
        Err(reason) => Outcome::Failed(Error::OutOfReach { case: number, reason }),
    }
}
