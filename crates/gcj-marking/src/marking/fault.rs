//! Why a source is for no problem at all, and so earns 0 whichever it was meant for.

use std::fmt;
use std::path::PathBuf;

use gcj_judging::report::brief;
use gcj_runner::process::Run;

/// Displays as a few words for the table's notes, which are safe to print.
#[derive(Debug)]
pub enum Fault {
    /// This holds the compiler's errors.
    DoesNotBuild(Vec<u8>),
    AnswersNoSample {
        /// The title of each problem of the round, with the run on its sample.
        runs: Vec<(&'static str, Run)>,
        /// The missing files in which the judge put the samples.
        supplied_files: Vec<PathBuf>,
    },
    /// It only defines things, as an untouched starter file does.
    DoesNothing,
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::DoesNotBuild(errors) => f.write_str(&brief::of_build(errors)),
            Self::AnswersNoSample { runs, supplied_files } => {
                f.write_str("it answers no problem's sample in the form `Case #x: y`")?;
                let causes: Vec<String> =
                    runs.iter().map(|(_, run)| brief::of_run(run, supplied_files)).collect();
                if let [first, others @ ..] = &causes[..]
                    && others.iter().all(|other| other == first)
                {
                    return write!(f, "; {first}");
                }
                // Only the error on the program's own problem matters, and that problem is unknown.
                for ((title, _), cause) in runs.iter().zip(causes) {
                    write!(f, "; on {title}, {cause}")?;
                }
                Ok(())
            }
            Self::DoesNothing => f.write_str("it has no `main`, or does nothing when it runs"),
        }
    }
}
