//! Runs a program on one input, within limits on its time, memory and output.
//!
//! `run` starts the program, and `watch` follows it to its end, with `clock` for its time and
//! `capture` for its output. All that differs between Linux, macOS and Windows is in `system`. So
//! is the sandbox, in which a program can reach only the files that its [`Access`] names.

mod capture;
mod clock;
pub(crate) mod disk;
mod input;
mod signals;
mod system;
mod watch;

use std::error::Error;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;
use std::{fmt, io};

use anyhow::{Context, Result};
use gcj_io::internal::escape;

use clock::Clock;
use input::InputFile;
pub use input::InputUse;
pub(crate) use input::ReadDetector;
pub use signals::{Interrupted, handle_signals, is_interrupted};
use system::Running;
pub use system::UNENFORCED;
pub(crate) use system::{make_executable, stack_bytes};
use watch::Watch;

/// With one of these set, Node and Python colour their output even in a pipe, which changes a verdict.
const COLOUR_VARIABLES: [&str; 3] = ["FORCE_COLOR", "CLICOLOR_FORCE", "PYTHON_COLORS"];

/// In the sandbox, a program starts with these variables, and with none of the user's.
const SANDBOX_VARIABLES: [(&str, &str); 4] =
    [("PATH", "/usr/bin:/bin"), ("LANG", "C.UTF-8"), ("USER", "student"), ("LOGNAME", "student")];

/// What a program in the sandbox may reach, beside the system's files, its input and its scratch folder.
#[derive(Clone, Debug, Default)]
pub struct Access {
    pub readable: Vec<PathBuf>,
    pub writable: Vec<PathBuf>,
    pub has_shared_memory: bool,
}

/// What to run.
#[derive(Clone, Copy, Debug)]
pub struct Job<'a> {
    /// The program and its arguments. No shell sees them.
    pub command: &'a [OsString],
    /// The program gets this as a regular, read-only file.
    pub stdin: &'a [u8],
    /// The working folder, if not the judge's.
    pub folder: Option<&'a Path>,
    /// These variables are added to the judge's own, or to the few that the sandbox has.
    pub env: &'a [(OsString, OsString)],
    /// A folder that the program may write in. Filling it counts as a flood of output.
    pub scratch_folder: Option<&'a Path>,
    /// With `None`, the program runs with all the rights of the user.
    pub sandbox: Option<&'a Access>,
    /// Whether the program may go on once it has printed more than the limit. The rest is dropped.
    pub may_flood_stdout: bool,
    /// Setting this ends the run with [`Interrupted`].
    pub cancel: Option<&'a AtomicBool>,
}

impl<'a> Job<'a> {
    pub fn new(command: &'a [OsString], stdin: &'a [u8]) -> Self {
        Self {
            command,
            stdin,
            folder: None,
            env: &[],
            scratch_folder: None,
            sandbox: None,
            may_flood_stdout: false,
            cancel: None,
        }
    }

    fn should_stop(&self) -> bool {
        is_interrupted() || self.cancel.is_some_and(|flag| flag.load(Relaxed))
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// The time is by the wall clock, but on Linux the wait for a free CPU does not count.
    pub time: Duration,
    /// The memory is resident memory, in bytes. The stack may be as large, up to a cap.
    pub memory: Option<u64>,
    pub output_bytes: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Exited(ExitStatus),
    TimeLimit,
    MemoryLimit,
    OutputLimit,
}

/// The most resident memory that a program used.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct PeakMemory {
    pub bytes: u64,
    /// A child's peak starts at its parent's, which hides any smaller one.
    pub is_upper_bound: bool,
}

/// Both ends of what a program wrote to standard error. They do not overlap.
#[derive(Clone, Debug, Default)]
pub struct Stderr {
    pub head: Vec<u8>,
    pub omitted_bytes: u64,
    pub tail: Vec<u8>,
}

impl Stderr {
    /// Joins both ends, with a line of dots where something is left out.
    pub fn all(&self) -> Vec<u8> {
        let gap: &[u8] = if self.omitted_bytes > 0 { b"\n...\n" } else { b"" };
        [&self.head, gap, &self.tail].concat()
    }
}

#[derive(Clone, Debug)]
pub struct Run {
    pub ending: Ending,
    pub stdout: Vec<u8>,
    pub stderr: Stderr,
    /// This time counts against the limit. It is the wall clock's, less any wait for a CPU or after
    /// Ctrl-Z.
    pub time: Duration,
    /// The CPU time is that of the program and of all that it started.
    pub cpu_time: Duration,
    pub memory: PeakMemory,
    pub input: InputUse,
}

impl Run {
    pub fn has_succeeded(&self) -> bool {
        matches!(self.ending, Ending::Exited(status) if status.success())
    }

    /// Whether it ended by itself, with a signal or an exit code other than 0.
    pub fn has_crashed(&self) -> bool {
        matches!(self.ending, Ending::Exited(status) if !status.success())
    }
}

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
    command.stdin(input.share()?).stdout(Stdio::piped()).stderr(Stdio::piped());
    for name in COLOUR_VARIABLES {
        command.env_remove(name);
    }
    if let Some(folder) = job.folder {
        command.current_dir(folder);
    }

    let permit = signals::Permit::acquire();
    let clock = Clock::start();
    let started = Running::start(&mut command, limits.memory, access.as_ref());
    let program = started.map_err(|cause| CannotStart { program: name.clone(), cause })?;
    let outcome = Watch::new(program, permit, limits, job).finish(clock, &input);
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
        write!(f, "cannot start `{}`: {}", escape(self.program.as_encoded_bytes()), self.cause)
    }
}

impl Error for CannotStart {}
