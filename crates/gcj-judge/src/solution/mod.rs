//! The program under test, and how it takes input and gives answers.
//!
//! A COMMAND is run as it is. A SOURCE is copied (`copy`), built (`build`), and tried on a small
//! input until a way to feed it is found (`feed`); `prepare` takes it through those steps. In each
//! run (`program`), one rule says where its `answers` are.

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
pub(crate) use self::setup::Setup;
pub(crate) use self::tool_errors::NoEntryPoint;
