//! Turns a source file or a command into a solution that the judge can run.
//!
//! A COMMAND is run as it is (`command`). A SOURCE is read (`source`), copied (`copy`), built with
//! its `language`'s tools (`build`), and tried on a small input until the judge knows how it takes
//! input (`feed`). `prepare` takes it through those steps, and the result is in `runnable`. Each
//! run (`program`) has a `scratch` folder of its own, and one rule says where its `answers` are.

mod answers;
mod build;
mod command;
mod copy;
pub(crate) mod drivers;
mod feed;
mod language;
mod notebook;
mod prepare;
mod program;
mod runnable;
mod sandbox;
mod scan;
mod scratch;
mod setup;
mod source;
mod tool_errors;

pub(crate) use self::answers::AnswerPlace;
pub(crate) use self::copy::imports;
pub(crate) use self::language::Language;
pub(crate) use self::prepare::Prepared;
pub(crate) use self::program::RunOutput;
pub(crate) use self::runnable::Solution;
pub(crate) use self::sandbox::Sandbox;
pub(crate) use self::setup::Setup;
pub(crate) use self::tool_errors::NoEntryPoint;
