//! Turns a source file or a command into a solution that the judge can run.
//!
//! A COMMAND is run as it is (`command`). A SOURCE is read (`source`), copied (`copy`), built with
//! its `language`'s tools (`build`), and tried on a small input until the judge knows how it takes
//! input (`probing`). `prepare` takes it through those steps, and the result is in `runnable`. Each
//! run (`program`) has a `scratch` folder of its own, and one rule says where its `answers` are.

mod answers;
mod build;
mod build_failures;
mod command;
mod copy;
mod feed;
mod interpretation;
mod language;
mod libraries;
mod notebook;
mod prepare;
mod probing;
mod program;
mod runnable;
mod sandbox;
mod scan;
mod scratch;
mod setup;
mod source;
mod tool_errors;

pub use self::answers::AnswerPlace;
pub use self::copy::imports;
pub use self::interpretation::defines_class;
pub use self::language::Language;
pub use self::prepare::Prepared;
pub use self::program::RunOutput;
pub use self::runnable::Solution;
pub use self::sandbox::Sandbox;
pub use self::setup::{OwnFolder, Setup};
pub use self::tool_errors::{NoEntryPoint, Refusal, undefined_names};
