//! Runs a program on one input, within limits on its time, memory and output.
//!
//! `run` starts the program, and `watch` follows it to its end, with `clock` for its time and
//! `capture` for its output. All that differs between Linux, macOS and Windows is in `system`. So
//! is the sandbox, in which a program can reach only the files that its `Access` names.

mod capture;
mod clock;
mod input;
mod job;
mod outcome;
pub mod shortage;
mod signals;
mod system;
mod watch;

use std::error::Error;
use std::ffi::OsString;
use std::path::Path;
use std::process::Command;
use std::{fmt, io};

use anyhow::{Context, Result};
use gcj_io::text::Escaped;

use clock::Clock;
use input::InputFile;
pub(crate) use input::ReadDetector;
pub(crate) use job::Access;
pub use job::{Job, Limits, MAX_PROCESSES};
pub use outcome::{Ending, InputUse, PeakMemory, Run, Stderr};
pub use signals::{Interrupted, handle_signals, is_interrupted};
use system::Running;
pub use system::UNENFORCED;
pub(crate) use system::sandbox::system_places;
pub(crate) use system::{make_executable, stack_bytes};
use watch::Watch;

/// With one of these set, Node and Python colour their output even in a pipe, which changes a verdict.
const COLOUR_VARIABLES: [&str; 3] = ["FORCE_COLOR", "CLICOLOR_FORCE", "PYTHON_COLORS"];

/// In the sandbox, a program starts with these variables, and with none of the user's.
const SANDBOX_VARIABLES: [(&str, &str); 4] =
    [("PATH", "/usr/bin:/bin"), ("LANG", "C.UTF-8"), ("USER", "student"), ("LOGNAME", "student")];

/// Runs a program, and ends all that it started. Several threads may call this at once.
///
/// Fails with [`CannotStart`], or with [`Interrupted`].
pub fn run(job: &Job, limits: &Limits) -> Result<Run> {
    handle_signals();
    if job.should_stop() {
        return Err(Interrupted.into());
    }
    let (name, arguments) = job.command.split_first().context("no command was given")?;
    let input = InputFile::new(job.stdin).context("cannot write the input to a temporary file")?;

    let mut command = Command::new(name);
    let mut access = job.sandbox.cloned();
    if let Some(access) = &mut access {
        // A program may open its input again, as `/dev/stdin`.
        access.readable.push(input.path().to_owned());
        access.writable.extend(job.scratch_folder.map(Path::to_owned));
        command.env_clear().envs(SANDBOX_VARIABLES).envs(job.scratch_folder.map(|it| ("HOME", it)));
    }
    command.args(arguments).envs(job.env.iter().cloned());
    // The threads that read the output start first, since the program may take all that are left.
    let cannot_start = |cause: io::Error| {
        if cause.kind() == io::ErrorKind::WouldBlock {
            shortage::note();
        }
        CannotStart { program: name.clone(), cause }
    };
    let (stdout_reader, stdout_writer) = io::pipe()?;
    let (stderr_reader, stderr_writer) = io::pipe()?;
    // One byte more shows that the limit was passed.
    let max_bytes = limits.output_bytes.saturating_add(1);
    let stdout = capture::stdout(stdout_reader, max_bytes).map_err(cannot_start)?;
    let stderr = capture::stderr(stderr_reader).map_err(cannot_start)?;
    command.stdin(input.share()?).stdout(stdout_writer).stderr(stderr_writer);
    for name in COLOUR_VARIABLES {
        command.env_remove(name);
    }
    if let Some(folder) = job.folder {
        command.current_dir(folder).env("PWD", folder);
    }

    let permit = signals::Permit::acquire();
    let clock = Clock::start();
    let started = Running::start(&mut command, limits.memory, access.as_ref());
    // The command holds the pipes open, and they must close when the program's own ends do.
    drop(command);
    let program = started.map_err(cannot_start)?;
    let outcome = Watch::new(program, stdout, stderr, permit, limits, job).finish(clock, &input);
    if job.should_stop() {
        return Err(Interrupted.into());
    }
    outcome.context("cannot wait for the program")
}

/// Fails, with the reason, if this system has no sandbox.
pub(crate) fn check_sandbox() -> io::Result<()> {
    system::sandbox::within(&Access::default(), 0, || Ok(()))
}

/// The error of a program that could not be started.
#[derive(Debug)]
pub struct CannotStart {
    pub program: OsString,
    pub cause: io::Error,
}

impl fmt::Display for CannotStart {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "cannot start `{}`: {}", Escaped(&self.program), self.cause)
    }
}

impl Error for CannotStart {}
