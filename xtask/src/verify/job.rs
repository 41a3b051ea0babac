//! One run of one method on one file, within a time limit.

use std::fs::File;
use std::io::{self, Read, Seek};
use std::path::Path;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use gcj_io::text::Escaped;
use gcj_problems::{Case, Method, Solver};
use gcj_testkit::test_files;

const BEYOND_REACH: i32 = 3;
const POLL_TIME: Duration = Duration::from_micros(200);

pub struct Job<'a> {
    pub solver: &'a Solver,
    pub method: Method,
    pub input: &'a Path,
    pub answers: &'a Path,
}

/// What all jobs are run with.
#[derive(Clone, Copy)]
pub struct Runner<'a> {
    /// The folder that holds the solvers.
    pub programs: &'a Path,
    pub time_limit: Duration,
}

pub enum Verdict {
    Passed,
    /// This holds what the solver printed.
    WrongOutput(Vec<u8>),
    /// The solver ended with an error. This holds its exit status and its message.
    Crashed(String),
    OutOfReach,
    TimeLimit,
}

impl Job<'_> {
    pub fn problem(&self) -> &'static str {
        self.solver.names.name
    }

    pub fn run(&self, runner: Runner, expected: &[u8]) -> Result<Verdict> {
        let Runner { programs, time_limit } = runner;
        let program = programs.join(self.problem());
        // With files instead of pipes, nothing has to be read while the solver runs.
        let (stdout, stderr) = (tempfile::tempfile()?, tempfile::tempfile()?);
        let child = Command::new(&program)
            .args(["--method", self.method.name, "--"])
            .arg(self.input)
            .stdin(Stdio::null())
            .stdout(stdout.try_clone()?)
            .stderr(stderr.try_clone()?)
            .spawn()
            .with_context(|| format!("cannot run {}", Escaped(&program)))?;
        let Some(status) = wait_or_kill(child, time_limit)? else { return Ok(Verdict::TimeLimit) };

        let output = read_from_start(stdout)?;
        let is_out_of_reach = status.code() == Some(BEYOND_REACH);
        Ok(if !status.success() && !is_out_of_reach {
            let message = read_from_start(stderr)?;
            Verdict::Crashed(format!("{status}\n{}", String::from_utf8_lossy(&message).trim_end()))
        } else if is_out_of_reach && expected.starts_with(&output) {
            // The answers that came before the case out of reach are right.
            Verdict::OutOfReach
        } else if output == expected {
            Verdict::Passed
        } else {
            Verdict::WrongOutput(output)
        })
    }

    /// The right answers. Git for Windows checks them out with CRLF, which is no less right.
    pub fn expected(&self) -> Result<Vec<u8>> {
        let mut text = Vec::new();
        for byte in test_files::read(self.answers)? {
            if byte == b'\n' && text.last() == Some(&b'\r') {
                text.pop();
            }
            text.push(byte);
        }
        Ok(text)
    }
}

/// The cases of a file. The solver's own reader finds them, and it may be what is broken. So there
/// are none if it fails or passes the time limit, and the run of the solver then reports that.
pub fn cases_of(solver: &Solver, input: &Path, time_limit: Duration) -> Result<Vec<Case>> {
    let (text, read_cases) = (test_files::read(input)?, solver.read_cases);
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || sender.send(read_cases(&text)));
    Ok(receiver.recv_timeout(time_limit).unwrap_or_default())
}

/// Returns `None` if the child passed the time limit.
fn wait_or_kill(mut child: Child, time_limit: Duration) -> io::Result<Option<ExitStatus>> {
    let started = Instant::now();
    while started.elapsed() < time_limit {
        if let Some(status) = child.try_wait()? {
            return Ok(Some(status));
        }
        thread::sleep(POLL_TIME);
    }
    child.kill()?;
    child.wait()?;
    Ok(None)
}

fn read_from_start(mut file: File) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.rewind()?;
    file.read_to_end(&mut bytes)?;
    Ok(bytes)
}
