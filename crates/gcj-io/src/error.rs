//! The ways a run can fail. Their wording holds within one release only.

use std::{fmt, io};

/// Why a run stopped.
#[derive(Debug)]
#[non_exhaustive]
pub enum Error {
    /// The text is not valid input.
    Input(InputError),
    /// A case is valid, but too large for the chosen method.
    OutOfReach {
        /// The number of the case, from 1.
        case: u64,
        /// The limit that it passed.
        reason: OutOfReach,
    },
    /// The input could not be read.
    Read(io::Error),
    /// The answers could not be written.
    Write(io::Error),
}

// These traits are written out, because deriving them would add a parser of Rust to every
// solver's first build.
impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Input(error) => error.fmt(f),
            Self::OutOfReach { case, reason } => write!(f, "case {case}: {reason}"),
            Self::Read(error) => write!(f, "cannot read the input: {error}"),
            Self::Write(error) => write!(f, "cannot write the answers: {error}"),
        }
    }
}

impl std::error::Error for Error {}

impl From<InputError> for Error {
    fn from(error: InputError) -> Self {
        Self::Input(error)
    }
}

/// A case is too large for the method that was asked to solve it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OutOfReach {
    reach: String,
}

impl OutOfReach {
    /// `reach` says how far the method goes, such as "bounds up to 10^16".
    pub fn new(reach: impl fmt::Display) -> Self {
        Self { reach: reach.to_string() }
    }
}

impl fmt::Display for OutOfReach {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "this method reaches only {}", self.reach)
    }
}

impl std::error::Error for OutOfReach {}

/// A place in the input, and what is wrong there. Displays as `LINE:COLUMN: message`, followed by
/// an excerpt and sometimes a hint.
#[derive(Clone, Debug, PartialEq, Eq)]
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

impl fmt::Display for InputError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}: {}", self.line, self.column, self.message)
    }
}

impl std::error::Error for InputError {}
