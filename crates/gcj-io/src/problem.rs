//! What a problem tells the pipeline about itself.

use crate::Workers;
use crate::fast::Span;
use crate::{AnswerText, Fault, MethodInfo, OutOfReach, Reader};

/// A problem: how to read, solve and print one case. A value of this type is a solver that
/// uses one method, and lives for one run.
pub trait Problem: Sized + Send + Sync {
    /// One test case, already checked.
    type Case: Send + Sync;
    /// The `y` of `Case #x: y`.
    type Answer;
    /// A way to solve the problem.
    type Method: Copy + PartialEq + Send + Sync + 'static;

    /// The problem's name and help.
    const ABOUT: About;
    /// Every method, the default first. If there is none, a program that runs the problem does
    /// not compile:
    ///
    /// ```compile_fail,E0080
    /// # use gcj_io::{About, AnswerText, Fault, MethodInfo, Options, Problem, Reader};
    /// # struct Empty;
    /// impl Problem for Empty {
    ///     const METHODS: &[MethodInfo<()>] = &[];
    ///     // ...
    /// #   type Case = ();
    /// #   type Answer = ();
    /// #   type Method = ();
    /// #   const ABOUT: About = About::new("empty", "", "", 1);
    /// #   fn new((): ()) -> Self { Empty }
    /// #   fn read(_: &mut Reader) -> Result<(), Fault> { Ok(()) }
    /// #   fn answer((): &()) {}
    /// #   fn write((): &(), _: &mut AnswerText) {}
    /// #   fn explain((): &()) -> String { String::new() }
    /// }
    /// let _ = gcj_io::run::<Empty>(&b"0\n"[..], Vec::new(), &Options::default());
    /// ```
    const METHODS: &[MethodInfo<Self::Method>];

    /// For a problem whose answer counts things: makes one line for each of them.
    #[doc(hidden)]
    const LIST: Option<Lister<Self::Case>> = None;

    /// A solver that uses `method`.
    fn new(method: Self::Method) -> Self;

    /// Reads one case, which is at least one record.
    ///
    /// # Errors
    /// If the text is not a case, or, when the reader is strict, not one that the contest allows.
    fn read(reader: &mut Reader) -> Result<Self::Case, Fault>;

    /// Answers by the default method, which reaches every case.
    ///
    /// It must agree with [`solve`](Self::solve) wherever that succeeds. A run may answer some
    /// cases with one and some with the other, if its method is the default.
    fn answer(case: &Self::Case) -> Self::Answer;

    /// Answers by this solver's method. A problem with one method need not provide it.
    ///
    /// Whatever the method, an answer must be the one that [`answer`](Self::answer) gives.
    ///
    /// # Errors
    /// If the case is too large for the method.
    fn solve(&self, case: &Self::Case) -> Result<Self::Answer, OutOfReach> {
        Ok(Self::answer(case))
    }

    /// Prints an answer, without a line end. `text` takes `write!` too.
    fn write(answer: &Self::Answer, text: &mut AnswerText);

    /// The reason for a case's answer, in a few lines that a person can check.
    fn explain(case: &Self::Case) -> String;

    /// [`explain`](Self::explain) for a case that is already solved, so that it need not be again.
    #[doc(hidden)]
    fn explain_answer(case: &Self::Case, _answer: &Self::Answer) -> String {
        Self::explain(case)
    }

    /// About how many bytes a case occupies, which bounds how many are held at once.
    /// Provide it if a case owns heap memory.
    fn weight(case: &Self::Case) -> usize {
        size_of_val(case)
    }

    /// How large a case is, in whatever makes it hard: cells, digits or chests.
    /// See [`MethodInfo::quick_size`].
    #[doc(hidden)]
    fn size(_case: &Self::Case) -> usize {
        1
    }

    /// Looks ahead, and tells whether the input starts with a case instead of T.
    /// If so, cases are read until the input ends, and their answers get no label.
    #[doc(hidden)]
    fn starts_without_count(_reader: &mut Reader) -> Result<bool, Fault> {
        Ok(false)
    }

    /// Whether [`prepare`](Self::prepare) has work to do for this case.
    #[doc(hidden)]
    fn needs_preparing(&self, _case: &Self::Case) -> bool {
        false
    }

    /// Does work that cases share. It sees each case that needs it before `solve` does, while no
    /// other case is being solved.
    #[doc(hidden)]
    fn prepare(&mut self, _case: &Self::Case, _workers: &Workers) -> Result<(), OutOfReach> {
        Ok(())
    }

    /// Guesses cheaply where the whole cases at the start of `text` end.
    /// See [`crate::fast`].
    #[doc(hidden)]
    fn measure_fast(_text: &[u8], _max_cases: u64) -> Span {
        Span::default()
    }

    /// Visits every case of `text`, or gives up with `None`. See [`crate::fast`].
    #[doc(hidden)]
    fn read_fast(_text: &[u8], _visit: impl FnMut(&Self::Case)) -> Option<()> {
        None
    }
}

/// Lists what an answer counts.
pub type Lister<Case> = fn(&Case) -> Box<dyn Iterator<Item = String>>;

/// A problem's name and help.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct About {
    /// The name of the program.
    pub name: &'static str,
    /// One line that says what it computes.
    pub summary: &'static str,
    /// The input format, with an example.
    pub format: &'static str,
    /// The largest T of any test set.
    pub most_contest_cases: u64,
}

impl About {
    /// Takes the fields in their order.
    pub const fn new(
        name: &'static str,
        summary: &'static str,
        format: &'static str,
        most_contest_cases: u64,
    ) -> Self {
        Self { name, summary, format, most_contest_cases }
    }
}
