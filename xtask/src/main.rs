//! `cargo xtask`: tasks that need the checkout.

mod build;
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
}

fn main() -> ExitCode {
    let result = match Task::parse() {
        Task::Verify(arguments) => verify::run(&arguments),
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
