//! The `gcj-judge` program: its command line, and `export`.
//!
//! `gcj-runner` builds and runs a source, `gcj-judging` judges one solution, and `gcj-marking` marks a
//! class. This crate turns arguments into calls to those, and prints what they return.

mod batch;
mod commands;
mod console;
mod correction;
mod export;
mod options;
mod output;
mod parsers;
mod progress;
mod quoting;

use std::env;
use std::ffi::OsString;
use std::process::ExitCode;

use anyhow::anyhow;

use commands::{parse, run};
use console::{Exit, inform};

fn main() -> ExitCode {
    // The commands that we print must work as the user would type them. xtask sets this.
    let is_xtask = env::var_os("GCJ_JUDGE_BY_XTASK").is_some();
    let invocation = if is_xtask { "cargo xtask judge" } else { "gcj-judge" };
    let words: Vec<OsString> = env::args_os().collect();
    let result =
        match parse(invocation, &words) {
            Ok(subcommand) => run(invocation, &subcommand).map_err(|error| {
                match correction::for_failure(invocation, &subcommand, &words, &error) {
                    Some(hint) => anyhow!("{error:#}\n{hint}"),
                    None => error,
                }
            }),
            Err(error) => match correction::for_usage_error(invocation, &error, &words) {
                Some(hint) => Err(anyhow!("a command needs `--` before it\n{hint}")),
                None => error.exit(),
            },
        };
    let exit = result.unwrap_or_else(|error| {
        inform(format_args!("error: {error:#}"));
        Exit::CouldNotJudge
    });
    ExitCode::from(exit as u8)
}
