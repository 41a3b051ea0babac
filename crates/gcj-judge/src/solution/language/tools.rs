//! Finds a compiler or an interpreter, and runs it.

use std::collections::BTreeMap;
use std::env;
use std::ffi::OsString;
use std::io::ErrorKind;
use std::path::{self, Path};
use std::sync::Mutex;
use std::time::Duration;

use anyhow::{Result, anyhow, bail};
use gcj_io::internal::escape;

use crate::process::{self, CannotStart, Job, Limits, Run};
use crate::solution::scratch::Scratch;

const TOOL_LIMITS: Limits =
    Limits { time: Duration::from_secs(60), memory: Some(4 << 30), output_bytes: 16 << 20 };

/// Where to look for a tool.
pub(super) struct ToolSpec {
    /// An error message tells the user to install this.
    pub package: &'static str,
    /// An environment variable that overrides the names.
    pub variable: Option<&'static str>,
    /// The commands to try, the usual one first.
    pub names: &'static [&'static str],
    /// The arguments with which the right tool succeeds, and prints its version. If it prints a
    /// path on a second line, that is the program behind a launcher, which starts faster.
    pub check: &'static [&'static str],
}

/// A tool that works.
#[derive(Clone)]
pub(in crate::solution) struct Tool {
    pub command: Vec<OsString>,
    /// Such as "javac 17.0.9".
    pub version: String,
    /// Whether it builds for Microsoft's linker.
    pub is_msvc: bool,
}

/// Runs a tool in `scratch`, within limits that no sound build comes near.
pub(in crate::solution) fn run_tool(
    command: &[OsString],
    env: &[(OsString, OsString)],
    scratch: &Scratch,
) -> Result<Run> {
    let env = [env, &scratch.temp_variables()].concat();
    let job = Job { folder: Some(&scratch.working), env: &env, ..Job::new(command, b"") };
    process::run(&job, &TOOL_LIMITS)
}

pub(super) fn find(spec: &ToolSpec) -> Result<Tool> {
    // Each tool is looked for only once, however many students use it.
    static FOUND: Mutex<BTreeMap<&str, Tool>> = Mutex::new(BTreeMap::new());
    let found = || FOUND.lock().expect("no thread panics with the lock");
    if let Some(tool) = found().get(spec.package) {
        return Ok(tool.clone());
    }
    let value =
        spec.variable.and_then(env::var_os).filter(|it| !it.to_string_lossy().trim().is_empty());
    let tool = match (spec.variable, value) {
        (Some(variable), Some(value)) => from_variable(spec, variable, &value)?,
        _ => search(spec)?,
    };
    found().insert(spec.package, tool.clone());
    Ok(tool)
}

/// The value may be a path with spaces in it, or several words such as `ccache g++`.
fn from_variable(spec: &ToolSpec, variable: &str, value: &OsString) -> Result<Tool> {
    let mut command = vec![value.clone()];
    if !Path::new(value).is_file() {
        command = value.to_string_lossy().split_whitespace().map(OsString::from).collect();
    }
    // Building happens in another folder.
    if Path::new(&command[0]).components().count() > 1 {
        command[0] = path::absolute(&command[0])?.into();
    }
    // A wrapper script need not know `--version`, so it is enough that it starts.
    match check(spec, &command) {
        Ok(run) => Ok(tool(command, &run)),
        Err(error) if error.is::<CannotStart>() => bail!("{variable} names no compiler: {error}"),
        Err(error) => Err(error),
    }
}

fn search(spec: &ToolSpec) -> Result<Tool> {
    let mut first_fault = None;
    for name in spec.names {
        let command: Vec<OsString> = name.split(' ').map(OsString::from).collect();
        let fault = match check(spec, &command) {
            Ok(run) if run.has_succeeded() => return Ok(tool(command, &run)),
            // A check that fails without a message has found the other version of Python.
            Ok(run) if run.stderr.head.is_empty() => continue,
            Ok(run) => anyhow!("`{name}` does not work: {}", escape(run.stderr.head.trim_ascii())),
            Err(error) => match error.downcast_ref::<CannotStart>() {
                Some(start) if start.cause.kind() == ErrorKind::NotFound => continue,
                Some(_) => error,
                None => return Err(error),
            },
        };
        first_fault.get_or_insert(fault);
    }
    let (name, package) = (spec.names[0], spec.package);
    Err(first_fault.unwrap_or_else(|| anyhow!("`{name}` was not found; install {package}")))
}

/// Runs the check in the current folder, where a version manager such as pyenv finds the user's
/// choice.
fn check(spec: &ToolSpec, command: &[OsString]) -> Result<Run> {
    let mut check = command.to_vec();
    check.extend(spec.check.iter().map(OsString::from));
    process::run(&Job::new(&check, b""), &TOOL_LIMITS)
}

fn tool(mut command: Vec<OsString>, check: &Run) -> Tool {
    // Java 8 prints its version to standard error.
    let printed = if check.stdout.is_empty() { &check.stderr.head } else { &check.stdout };
    let printed = String::from_utf8_lossy(printed);
    let mut lines = printed.lines();
    let mut version = lines.next().filter(|_| check.has_succeeded()).unwrap_or_default().to_owned();
    // Node prints only a number.
    if !version.contains(' ') {
        let name = Path::new(&command[0]).file_name().unwrap_or_default();
        version = format!("{} {version}", name.display()).trim_end().to_owned();
    }
    if let Some(program) = lines.next().filter(|line| Path::new(line).is_file()) {
        command = vec![program.into()];
    }
    // Clang and rustc name their target, such as `x86_64-pc-windows-msvc`, with their version.
    Tool { command, version, is_msvc: printed.contains("windows-msvc") }
}
