//! Finds a compiler or an interpreter, and runs it.

use std::collections::BTreeMap;
use std::env;
use std::ffi::{OsStr, OsString};
use std::io::ErrorKind;
use std::path::{self, Path, PathBuf};
use std::sync::Mutex;
use std::time::Duration;

use anyhow::{Result, anyhow, bail};
use gcj_io::text::escape;

use super::command_line::CommandLine;
use crate::process::{self, Access, CannotStart, Job, Limits, Run};
use crate::solution::sandbox::Sandbox;
use crate::solution::scratch::Scratch;

const TOOL_LIMITS: Limits =
    Limits { time: Duration::from_secs(60), memory: Some(4 << 30), output_bytes: 16 << 20 };

/// Without these, Go and rustup download the toolchain that a `go.mod` or a `rust-toolchain.toml` names.
pub(super) const NO_DOWNLOADS: [(&str, &str); 3] =
    [("GOPROXY", "off"), ("GOTOOLCHAIN", "local"), ("RUSTUP_AUTO_INSTALL", "0")];

/// Where to look for a tool.
pub(super) struct ToolSpec {
    /// An error message tells the user to install this.
    pub package: &'static str,
    /// An environment variable that overrides the commands.
    pub variable: Option<&'static str>,
    /// The commands to try, the usual one first.
    pub commands: &'static [&'static [&'static str]],
    /// With each of these lists of arguments the right tool succeeds. Between them it prints its
    /// version, and then any absolute paths, one on each line: of its real program, which a version
    /// manager hides behind a script, and of the folders that hold its libraries.
    pub checks: &'static [&'static [&'static str]],
    /// In the sandbox, this variable tells it those folders, since it cannot find the user's home.
    pub library_variable: Option<&'static str>,
    /// With these variables, the user names more folders of libraries. The sandbox passes them on.
    pub user_variables: &'static [&'static str],
}

/// A tool that works.
#[derive(Clone)]
pub(in crate::solution) struct Tool {
    pub command: Vec<OsString>,
    /// Such as "javac 17.0.9".
    pub version: String,
    /// Whether it builds for Microsoft's linker.
    pub is_msvc: bool,
    pub libraries: Vec<PathBuf>,
    spec: &'static ToolSpec,
}

/// What a build or a run starts with.
#[derive(Clone, Default)]
pub(in crate::solution) struct Environment {
    pub variables: Vec<(OsString, OsString)>,
    /// `None` outside the sandbox.
    pub access: Option<Access>,
    /// The sandbox keeps these libraries closed, because they overlap the user's own files.
    pub closed: Vec<PathBuf>,
}

impl Tool {
    /// The environment for this tool and for what it builds, which may also read `more_libraries`.
    pub fn environment(
        &self,
        sandbox: Option<&Sandbox>,
        more_libraries: &[PathBuf],
    ) -> Environment {
        let Some(sandbox) = sandbox else { return Environment::default() };
        let mut libraries = [&self.libraries, more_libraries].concat();
        let mut path_lists = Vec::new();
        path_lists.extend(self.spec.library_variable.map(|name| (name, self.libraries.clone())));
        for &name in self.spec.user_variables {
            let folders = folders_in_variable(name);
            libraries.extend(folders.clone());
            path_lists.push((name, folders));
        }
        let (access, closed) = sandbox.access(Path::new(&self.command[0]), &libraries);

        let mut variables = Vec::new();
        for (name, mut folders) in path_lists {
            folders.retain(|folder| !closed.contains(folder));
            if !folders.is_empty() {
                variables.push((name.into(), env::join_paths(folders).unwrap_or_default()));
            }
        }
        Environment { variables, access: Some(access), closed }
    }
}

/// The folders in a variable such as `CPATH`. They are made absolute, since tools run elsewhere.
pub(super) fn folders_in_variable(name: &str) -> Vec<PathBuf> {
    let value = env::var_os(name).unwrap_or_default();
    // An empty entry has no absolute path, and is left out.
    env::split_paths(&value).flat_map(path::absolute).collect()
}

/// Runs a tool in `scratch`, within limits that no sound build comes near.
pub(in crate::solution) fn run_tool(
    command: &[OsString],
    environment: &Environment,
    scratch: &Scratch,
) -> Result<Run> {
    let job = Job {
        folder: Some(&scratch.working),
        env: &[environment.variables.clone(), scratch.temp_variables()].concat(),
        scratch_folder: Some(&scratch.root),
        sandbox: environment.access.as_ref(),
        ..Job::new(command, b"")
    };
    process::run(&job, &TOOL_LIMITS)
}

pub(super) fn find(spec: &'static ToolSpec) -> Result<Tool> {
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
fn from_variable(spec: &'static ToolSpec, variable: &str, value: &OsString) -> Result<Tool> {
    let mut command = vec![value.clone()];
    if !Path::new(value).is_file() {
        command = value.to_string_lossy().split_whitespace().map(OsString::from).collect();
    }
    // A wrapper script need not know `--version`, so it is enough that it starts.
    match check(spec, &command) {
        Ok(run) => Ok(tool(spec, command, &run)),
        Err(error) if error.is::<CannotStart>() => bail!("{variable} names no compiler: {error}"),
        Err(error) => Err(error),
    }
}

fn search(spec: &'static ToolSpec) -> Result<Tool> {
    let mut first_fault = None;
    for words in spec.commands {
        let name = words.join(" ");
        let command: Vec<OsString> = words.iter().map(OsString::from).collect();
        let fault = match check(spec, &command) {
            Ok(run) if run.has_succeeded() => return Ok(tool(spec, command, &run)),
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
    let (name, package) = (spec.commands[0][0], spec.package);
    Err(first_fault.unwrap_or_else(|| anyhow!("`{name}` was not found; install {package}")))
}

/// Runs the checks in the current folder, where a version manager such as pyenv finds the user's
/// choice. The result is the first one's, with what the others printed added to it.
fn check(spec: &ToolSpec, command: &[OsString]) -> Result<Run> {
    let env = &NO_DOWNLOADS.map(|(name, value)| (name.into(), value.into()));
    let run_check = |arguments: &[&str]| {
        let command = CommandLine(command.to_vec()).args(arguments);
        process::run(&Job { env, ..Job::new(&command.0, b"") }, &TOOL_LIMITS)
    };
    let mut first = run_check(spec.checks[0])?;
    for arguments in &spec.checks[1..] {
        first.stdout.extend(run_check(arguments)?.stdout);
    }
    Ok(first)
}

fn tool(spec: &'static ToolSpec, mut command: Vec<OsString>, check: &Run) -> Tool {
    let name = Path::new(&command[0]).file_name().unwrap_or_default().to_owned();
    let (printed, errors) = (String::from_utf8_lossy(&check.stdout), check.stderr.all());
    let errors = String::from_utf8_lossy(&errors);
    // Java 8 prints its version to standard error.
    let version = printed.lines().next().or(errors.lines().last());
    let mut version = version.filter(|_| check.has_succeeded()).unwrap_or_default().to_owned();
    // Node prints only a number.
    if !version.contains(' ') {
        version = format!("{} {version}", name.display()).trim_end().to_owned();
    }

    let java_home = errors.lines().filter_map(|line| line.trim().strip_prefix("java.home = "));
    let mut libraries: Vec<PathBuf> = printed.lines().chain(java_home).map(PathBuf::from).collect();
    libraries.retain(|path| path.is_absolute());
    if let Some(program) = libraries.first().and_then(|path| real_program(path, &name)) {
        libraries.retain(|path| *path != program);
        command = vec![program.into()];
    } else if let Ok(program) = which::which(&command[0]) {
        // A build has a folder and a `PATH` of its own, so it needs the absolute path.
        command[0] = program.into();
    }
    // Clang and rustc name their target, such as `x86_64-pc-windows-msvc`, with their version.
    let is_msvc = printed.contains("windows-msvc");
    Tool { command, version, is_msvc, libraries, spec }
}

/// `path` is the real program, or the folder that has it in its `bin`, or else JDK 8's `jre` beside that.
fn real_program(path: &Path, name: &OsStr) -> Option<PathBuf> {
    let candidates =
        [path.to_owned(), path.join("bin").join(name), path.with_file_name("bin").join(name)];
    candidates.into_iter().find(|candidate| candidate.is_file())
}
