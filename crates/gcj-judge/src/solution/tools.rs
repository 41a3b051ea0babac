//! Finds the compiler or interpreter of a language.

use std::collections::BTreeMap;
use std::env;
use std::ffi::OsString;
use std::path::{self, Path};
use std::sync::Mutex;
use std::time::Duration;

use anyhow::{Result, bail};
use gcj_io::internal::escape;

use super::Language;
use crate::process::{self, Ending, Interrupted, Job, Limits};

const CHECK_LIMITS: Limits =
    Limits { time: Duration::from_secs(30), memory: None, output_bytes: 1 << 20 };

pub(super) struct Tool {
    /// The commands to try, the usual one first.
    names: &'static [&'static str],
    check: Check,
    /// What to install, for a message.
    package: &'static str,
    /// An environment variable that overrides the names.
    variable: Option<&'static str>,
    /// What runs the built program, if that is another tool.
    pub runner: Option<&'static str>,
}

/// A tool that works.
#[derive(Clone)]
pub(super) struct Found {
    pub command: Vec<OsString>,
    /// Whether it builds for Microsoft's linker.
    pub is_msvc: bool,
}

impl Found {
    /// Clang and rustc name their target, such as `x86_64-pc-windows-msvc`, with their version.
    fn new(command: Vec<OsString>, version: &[u8]) -> Self {
        Self { command, is_msvc: String::from_utf8_lossy(version).contains("windows-msvc") }
    }
}

/// How to tell that a command is the tool.
enum Check {
    Succeeds(&'static str),
    /// `python` may be either version, or a launcher that is slow to start.
    IsPython {
        major_version: u8,
    },
}

impl Tool {
    pub const fn new(
        names: &'static [&'static str],
        flag: &'static str,
        package: &'static str,
    ) -> Self {
        Self { names, check: Check::Succeeds(flag), package, variable: None, runner: None }
    }

    pub const fn python(
        major_version: u8,
        names: &'static [&'static str],
        package: &'static str,
    ) -> Self {
        Self { check: Check::IsPython { major_version }, ..Self::new(names, "", package) }
    }

    pub const fn or_variable(self, variable: &'static str) -> Self {
        Self { variable: Some(variable), ..self }
    }

    pub const fn and_runner(self, runner: &'static str) -> Self {
        Self { runner: Some(runner), ..self }
    }

    /// The command that works, which for Python is the interpreter behind any launcher.
    fn try_command(&self, command: Vec<OsString>) -> Result<Option<Found>> {
        let mut check = command.clone();
        match self.check {
            Check::Succeeds(flag) => check.push(flag.into()),
            Check::IsPython { major_version } => {
                let script = format!(
                    "import sys; print(sys.executable); sys.exit(sys.version_info[0] != {major_version})"
                );
                check.extend(["-E".into(), "-c".into(), script.into()]);
            }
        }
        let run = match process::run(&Job::new(&check, b""), &CHECK_LIMITS) {
            Ok(run) => run,
            Err(error) if error.is::<Interrupted>() => return Err(error),
            Err(_) => return Ok(None),
        };
        if !matches!(run.ending, Ending::Exited(status) if status.success()) {
            return Ok(None);
        }
        let printed = String::from_utf8_lossy(run.stdout.trim_ascii());
        if matches!(self.check, Check::IsPython { .. }) && Path::new(&*printed).is_file() {
            return Ok(Some(Found::new(vec![printed.as_ref().into()], b"")));
        }
        Ok(Some(Found::new(command, &run.stdout)))
    }
}

/// The command that starts the tool of `language`. Fails with what to install.
pub(super) fn find(language: &'static Language) -> Result<Found> {
    // A class of a hundred should not ask a hundred times.
    static FOUND: Mutex<BTreeMap<&str, Found>> = Mutex::new(BTreeMap::new());
    let found = || FOUND.lock().expect("no holder panics");
    if let Some(command) = found().get(language.name) {
        return Ok(command.clone());
    }
    let command = search(language)?;
    found().insert(language.name, command.clone());
    Ok(command)
}

fn search(language: &Language) -> Result<Found> {
    let tool = &language.tool;
    if let Some(variable) = tool.variable
        && let Some(value) = env::var_os(variable)
        && !value.to_string_lossy().trim().is_empty()
    {
        let mut command = words_of(&value);
        // Building happens in another folder.
        if Path::new(&command[0]).components().count() > 1 {
            command[0] = path::absolute(&command[0])?.into();
        }
        // A wrapper script need not know `--version`, so it is enough that it starts.
        let check = [&command[..], &["--version".into()]].concat();
        return match process::run(&Job::new(&check, b""), &CHECK_LIMITS) {
            Err(error) if !error.is::<Interrupted>() => bail!(
                "{variable} is `{}`, which cannot be started; unset it, or install {}",
                escape(value.as_encoded_bytes()),
                tool.package
            ),
            started => started.map(|run| Found::new(command, &run.stdout)),
        };
    }
    for name in tool.names {
        if let Some(command) = tool.try_command(name.split(' ').map(OsString::from).collect())? {
            return Ok(command);
        }
    }
    bail!(
        "{} needs `{}`, and none that works was found; install {}",
        language.name,
        tool.names[0],
        tool.package
    )
}

/// `CXX` may hold a path with spaces in it, or several words such as `ccache g++`.
fn words_of(value: &OsString) -> Vec<OsString> {
    if Path::new(value).is_file() {
        return vec![value.clone()];
    }
    value.to_string_lossy().split_whitespace().map(OsString::from).collect()
}
