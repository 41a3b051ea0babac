//! `cargo xtask`: tasks that need the checkout.
//!
//! Only `verify` runs here. The others need far more to be built, so cargo builds and runs each
//! when it is called.

mod verify;

use std::env;
use std::process::{Command, ExitCode};

use anyhow::{Context, Result};

fn main() -> ExitCode {
    xtask::exit_code(run())
}

fn run() -> Result<ExitCode> {
    let mut cargo_run = xtask::cargo("run")?;
    cargo_run.arg("--release");

    // These two read their own arguments, so that `--` and `--help` reach them untouched.
    let task = env::args_os().nth(1).unwrap_or_default();
    if task == "judge" {
        cargo_run.args(["--package", "gcj-judge", "--"]).args(env::args_os().skip(2));
        return hand_over(cargo_run.env("GCJ_JUDGE_BY_XTASK", "1"));
    }
    if task == "compare" {
        return hand_over(with_task(&mut cargo_run, "compare").args(env::args_os().skip(2)));
    }
    match tasks().get_matches().subcommand().expect("a task is required") {
        ("verify", matches) => verify::run(&verify::Arguments::new(matches)),
        (task, _) => hand_over(with_task(&mut cargo_run, task)),
    }
}

/// Each task is a program of this package, behind a feature of the same name.
fn with_task<'a>(cargo_run: &'a mut Command, task: &str) -> &'a mut Command {
    cargo_run.args(["--package", "xtask", "--bin", task, "--features", task, "--"])
}

fn tasks() -> clap::Command {
    let task = |name, about| clap::Command::new(name).about(about);
    task("xtask", "Tasks of this workspace")
        .bin_name("cargo xtask")
        .subcommand_required(true)
        .arg_required_else_help(true)
        .subcommands([
            verify::command(),
            task("compare", "Tell whether the working tree is faster or slower than a commit"),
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
