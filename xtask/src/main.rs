//! `cargo xtask`: tasks that need the checkout.

mod build;
mod chart;
mod measure;
mod verify;

use std::io::{self, ErrorKind};
use std::process::ExitCode;

use clap::Parser;

/// Tasks of this workspace
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Run the release solvers on test files, and compare their output byte for byte
    Verify(verify::Arguments),
    /// Time each solver on 100 MB of input, beside `wc -l`
    Measure,
    /// Run the growth benchmarks, and redraw docs/growth.svg
    Chart,
}

fn main() -> ExitCode {
    let result = match Task::parse() {
        Task::Verify(arguments) => verify::run(&arguments),
        Task::Measure => measure::run().map(|()| ExitCode::SUCCESS),
        Task::Chart => chart::run().map(|()| ExitCode::SUCCESS),
    };
    result.unwrap_or_else(|error| {
        if error
            .downcast_ref::<io::Error>()
            .is_none_or(|error| error.kind() != ErrorKind::BrokenPipe)
        {
            eprintln!("error: {error:#}");
        }
        ExitCode::FAILURE
    })
}
