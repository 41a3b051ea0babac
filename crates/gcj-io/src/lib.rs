//! Text in, answers out, for problems in Code Jam's format: a count T, then T cases, each
//! answered by a line `Case #x: y`.
//!
//! A problem implements [`Problem`]. [`run`] then streams any input through it, in parallel and in
//! bounded memory, and [`main`] wraps that in the command line that all the solvers share.
//!
//! ```
//! use gcj_io::{About, AnswerText, Fault, Field, MethodInfo, Options, Problem, Reader};
//!
//! struct Double;
//!
//! impl Problem for Double {
//!     type Case = u64;
//!     type Answer = u64;
//!     type Method = ();
//!
//!     const ABOUT: About = About::new("double", "Doubles a number", "T, then T numbers.", 100);
//!     const METHODS: &[MethodInfo<()>] = &[MethodInfo::new((), "add", "adds it to itself; O(1)")];
//!
//!     fn new((): ()) -> Self {
//!         Double
//!     }
//!
//!     fn read(reader: &mut Reader) -> Result<u64, Fault> {
//!         const NUMBER: Field = Field::new("a number", 0..=1_000_000, 1..=100);
//!         reader.record("the case", 1, "number", |record| record.number(&NUMBER))
//!     }
//!
//!     fn answer(case: &u64) -> u64 {
//!         case + case
//!     }
//!
//!     fn write(answer: &u64, text: &mut AnswerText) {
//!         text.push_number(*answer);
//!     }
//!
//!     fn explain(case: &u64) -> String {
//!         format!("That is {case} + {case}.")
//!     }
//! }
//!
//! let mut output = Vec::new();
//! gcj_io::run::<Double>(&b"2\n4\n21\n"[..], &mut output, &Options::default())?;
//! assert_eq!(output, b"Case #1: 8\nCase #2: 42\n");
//! # Ok::<(), gcj_io::Error>(())
//! ```

mod answers;
mod cli;
mod error;
mod method;
mod position;
mod problem;
mod progress;
mod read;
mod run;

pub use answers::AnswerText;
pub use cli::main;
pub use error::{Error, InputError, OutOfReach};
pub use method::MethodInfo;
pub use position::Position;
pub use problem::{About, Problem};
pub use read::{Fault, Field, Reader, Record, read_cases};
pub use run::{Detail, Options, Summary, run};

// What this workspace's solvers share beyond the stable API. These may change in any release.
#[doc(hidden)]
pub mod board;
#[doc(hidden)]
pub mod fast;
#[doc(hidden)]
pub mod testing;
#[doc(hidden)]
pub mod text;
#[doc(hidden)]
pub use {
    answers::Phrase, cli::destination::Destination, problem::Lister, progress::Progress,
    read::decode, read::parse_case, run::Workers,
};
