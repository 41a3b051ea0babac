//! Runs a program on one input, within limits. This is not a sandbox.

mod system;

use std::ffi::{OsStr, OsString};
use std::io::{self, Read, Write};
use std::path::Path;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, Once};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow, bail};
use gcj_io::escape;

pub use system::UNENFORCED;

const STDERR_TAIL_BYTES: usize = 2000;
const MEMORY_CHECK_TIME: Duration = Duration::from_millis(25);
/// How long to wait for pipes that a process outside the group keeps open.
const DRAIN_TIME: Duration = Duration::from_millis(500);

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// By the wall clock.
    pub time: Duration,
    /// Resident, in bytes. The stack may be as large.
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

#[derive(Debug)]
pub struct Run {
    pub ending: Ending,
    pub stdout: Vec<u8>,
    pub stderr_tail: Vec<u8>,
    pub time: Duration,
    pub memory: PeakMemory,
}

/// Runs `command`, without a shell, and leaves no process of its group behind.
/// Fails if it cannot be started, or on Ctrl-C.
pub fn run(command: &[OsString], input: &[u8], limits: &Limits) -> Result<Run> {
    static HANDLER: Once = Once::new();
    // The program has a process group of its own, so the terminal's Ctrl-C does not reach it.
    HANDLER.call_once(|| drop(ctrlc::set_handler(|| INTERRUPTED.store(true, Relaxed))));

    let (program, arguments) = command.split_first().context("no command was given")?;
    let mut command = Command::new(program);
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    system::prepare(&mut command, limits.memory);
    let started = Instant::now();
    let mut child = command.spawn().map_err(|error| cannot_start(program, &error))?;

    let (mut stdin, input) = (child.stdin.take().expect("piped"), input.to_vec());
    // A program need not read its input, so a failed write is no fault.
    thread::spawn(move || stdin.write_all(&input));
    let stdout = Drain::keeping_head(child.stdout.take().expect("piped"), limits.output_bytes + 1);
    let stderr = Drain::keeping_tail(child.stderr.take().expect("piped"), STDERR_TAIL_BYTES);

    let (broken_limit, sampled_bytes) = watch(&mut child, started, limits, &stdout);
    let time = started.elapsed();
    let (status, exit_peak) = system::end_group(child).context("cannot wait for the program")?;
    if INTERRUPTED.load(Relaxed) {
        bail!("interrupted");
    }
    let (stdout, stderr_tail) = (stdout.finish(), stderr.finish());
    let memory = exit_peak.max(PeakMemory { bytes: sampled_bytes, is_upper_bound: false });
    let ending = match broken_limit {
        Some(limit) => limit,
        None if !memory.is_upper_bound && limits.memory.is_some_and(|most| memory.bytes > most) => {
            Ending::MemoryLimit
        }
        None if stdout.len() > limits.output_bytes => Ending::OutputLimit,
        None => Ending::Exited(status),
    };
    Ok(Run { ending, stdout, stderr_tail, time, memory })
}

fn cannot_start(program: &OsStr, error: &io::Error) -> anyhow::Error {
    let name = escape(program.as_encoded_bytes());
    let hint = if Path::new(program).is_file() {
        "\nhint: give a path such as ./NAME, and put a script's interpreter before it"
    } else if name.contains(' ') {
        "\nhint: no shell splits the command, so do not put it in quotes"
    } else {
        ""
    };
    anyhow!("cannot start `{name}`: {error}{hint}")
}

/// Waits until the program exits or breaks a limit. Also returns the most memory seen in use.
fn watch(
    child: &mut Child,
    started: Instant,
    limits: &Limits,
    stdout: &Drain,
) -> (Option<Ending>, u64) {
    let (mut peak, mut next_memory_check) = (0, MEMORY_CHECK_TIME);
    while !system::has_exited(child) && !INTERRUPTED.load(Relaxed) {
        let elapsed = started.elapsed();
        if elapsed >= next_memory_check {
            peak = peak.max(system::group_memory(child));
            next_memory_check = elapsed + MEMORY_CHECK_TIME;
        }
        if limits.memory.is_some_and(|most| peak > most) {
            return (Some(Ending::MemoryLimit), peak);
        } else if stdout.len() > limits.output_bytes {
            return (Some(Ending::OutputLimit), peak);
        } else if elapsed > limits.time {
            return (Some(Ending::TimeLimit), peak);
        }
        thread::sleep((elapsed / 20).clamp(Duration::from_micros(100), Duration::from_millis(5)));
    }
    (None, peak)
}

/// A thread that empties a pipe, so that the program never waits to write.
struct Drain {
    kept: Arc<Mutex<Vec<u8>>>,
    thread: JoinHandle<()>,
}

impl Drain {
    fn keeping_head(pipe: impl Read + Send + 'static, bytes: usize) -> Self {
        Self::new(pipe, move |kept| kept.truncate(bytes))
    }

    fn keeping_tail(pipe: impl Read + Send + 'static, bytes: usize) -> Self {
        Self::new(pipe, move |kept| drop(kept.drain(..kept.len().saturating_sub(bytes))))
    }

    fn new(
        mut pipe: impl Read + Send + 'static,
        trim: impl Fn(&mut Vec<u8>) + Send + 'static,
    ) -> Self {
        let kept = Arc::new(Mutex::new(Vec::new()));
        let shared = Arc::clone(&kept);
        let thread = thread::spawn(move || {
            let mut chunk = [0; 16 << 10];
            while let Ok(count @ 1..) = pipe.read(&mut chunk) {
                let mut kept = shared.lock().expect("no holder panics");
                kept.extend_from_slice(&chunk[..count]);
                trim(&mut kept);
            }
        });
        Self { kept, thread }
    }

    fn len(&self) -> usize {
        self.kept.lock().expect("no holder panics").len()
    }

    fn finish(self) -> Vec<u8> {
        let deadline = Instant::now() + DRAIN_TIME;
        while !self.thread.is_finished() && Instant::now() < deadline {
            thread::sleep(Duration::from_micros(50));
        }
        std::mem::take(&mut self.kept.lock().expect("no holder panics"))
    }
}
