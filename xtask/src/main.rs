//! `cargo xtask`: tasks that need the checkout.

mod build;
mod chart;
mod measure;
mod verify;

use std::env;
use std::io::{self, ErrorKind};
use std::process::ExitCode;

use clap::Parser;

/// Tasks of this workspace
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Run the release solvers on test files, and compare their output byte for byte
    Verify(verify::Arguments),
    /// Test your own solution; the same as gcj-judge
    Judge,
    /// Time each solver on 100 MB of input, beside `wc -l`
    Measure,
    /// Run the growth benchmarks, and redraw docs/growth.svg
    Chart,
}

fn main() -> ExitCode {
    // The judge reads its own arguments, so that `--` reaches it untouched.
    let task = if env::args_os().nth(1).is_some_and(|name| name == "judge") {
        Task::Judge
    } else {
        Task::parse()
    };
    let result = match task {
        Task::Judge => Ok(gcj_judge::cli::main("cargo xtask judge", env::args_os().skip(1))),
        Task::Verify(arguments) => verify::run(&arguments),
        Task::Measure => measure::run().map(|()| ExitCode::SUCCESS),
        Task::Chart => chart::run().map(|()| ExitCode::SUCCESS),
    };
    result.unwrap_or_else(|error| {
        // A reader that has seen enough, such as `head`, needs no message.
        let kind = error.downcast_ref::<io::Error>().map(io::Error::kind);
        if kind != Some(ErrorKind::BrokenPipe) {
            eprintln!("error: {error:#}");
        }
        ExitCode::FAILURE
    })
}
