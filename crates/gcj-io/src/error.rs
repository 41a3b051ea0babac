//! The ways a run can fail. Their wording holds within one release only.

use std::{fmt, io};

/// Why a run stopped.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The text is not valid input.
    #[error(transparent)]
    Input(#[from] InputError),
    /// A case is valid, but too large for the chosen method.
    #[error("case {case}: {reason}")]
    OutOfReach {
        /// The number of the case, from 1.
        case: u64,
        /// The limit that it passed.
        reason: OutOfReach,
    },
    /// The input could not be read.
    #[error("cannot read the input: {0}")]
    Read(io::Error),
    /// The answers could not be written.
    #[error("cannot write the answers: {0}")]
    Write(io::Error),
}

/// A case is too large for the method that was asked to solve it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("this method reaches only {reach}")]
pub struct OutOfReach {
    reach: String,
}

impl OutOfReach {
    /// `reach` says how far the method goes, such as "bounds up to 10^16".
    pub fn new(reach: impl fmt::Display) -> Self {
        Self { reach: reach.to_string() }
    }
}

/// A place in the input, and what is wrong there. Displays as `LINE:COLUMN: message`, followed by
/// an excerpt and sometimes a hint.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{line}:{column}: {message}")]
pub struct InputError {
    pub(crate) line: u64,
    pub(crate) column: u64,
    pub(crate) case: Option<u64>,
    pub(crate) message: String,
}

impl InputError {
    /// The line, from 1.
    pub fn line(&self) -> u64 {
        self.line
    }

    /// The column in characters, from 1.
    pub fn column(&self) -> u64 {
        self.column
    }

    /// The number of the case, from 1, unless the fault comes before the first.
    pub fn case(&self) -> Option<u64> {
        self.case
    }
}
