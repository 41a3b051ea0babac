//! `cargo xtask`: tasks that need the checkout.
//!
//! Only `verify` runs here. The others need far more to be built, so cargo builds and runs each
//! when it is called.

mod verify;

use std::env;
use std::io::{self, ErrorKind};
use std::process::{Command, ExitCode};

use anyhow::{Context, Result};

fn main() -> ExitCode {
    run().unwrap_or_else(|error| {
        // A reader that has seen enough, such as `head`, needs no message.
        let kind = error.downcast_ref::<io::Error>().map(io::Error::kind);
        if kind != Some(ErrorKind::BrokenPipe) {
            eprintln!("error: {error:#}");
        }
        ExitCode::FAILURE
    })
}

fn run() -> Result<ExitCode> {
    let mut cargo_run = xtask::cargo("run")?;
    cargo_run.arg("--release");

    // The judge reads its own arguments, so that `--` reaches it untouched.
    if env::args_os().nth(1).is_some_and(|name| name == "judge") {
        cargo_run.args(["--package", "gcj-judge", "--"]).args(env::args_os().skip(2));
        return hand_over(cargo_run.env("GCJ_JUDGE_BY_XTASK", "1"));
    }
    match tasks().get_matches().subcommand().expect("a task is required") {
        ("verify", matches) => verify::run(&verify::Arguments::new(matches)),
        (task, _) => {
            hand_over(cargo_run.args(["--package", "xtask", "--bin", task, "--features", task]))
        }
    }
}

fn tasks() -> clap::Command {
    let task = |name, about| clap::Command::new(name).about(about);
    task("xtask", "Tasks of this workspace")
        .bin_name("cargo xtask")
        .subcommand_required(true)
        .arg_required_else_help(true)
        .subcommands([
            verify::command(),
            task("judge", "Test your own solution; the same as gcj-judge"),
            task("samples", "Write each problem's edge-case samples again, from the judge's core"),
            task("measure", "Time each solver on 100 MB of input, beside `wc -l`"),
            task("tables", "Print the tables of docs/performance.md from the last `cargo bench`"),
        ])
}

/// Becomes `command`, so that it gets Ctrl-C and Ctrl-Z as if it had been typed.
#[cfg(unix)]
fn hand_over(command: &mut Command) -> Result<ExitCode> {
    Err(std::os::unix::process::CommandExt::exec(command)).context("cannot run cargo")
}

#[cfg(not(unix))]
fn hand_over(command: &mut Command) -> Result<ExitCode> {
    let code = command.status().context("cannot run cargo")?.code();
    Ok(code.and_then(|code| u8::try_from(code).ok()).map_or(ExitCode::FAILURE, ExitCode::from))
}
