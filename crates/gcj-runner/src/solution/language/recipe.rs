//! A language gets a [`BuildRequest`], and answers with [`Recipe`]s: commands that build and run
//! the source.

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use gcj_testkit::testdata::Drivers;

use super::command_line::CommandLine;
use super::tools::Tool;
use crate::process::{self, Limits};
use crate::solution::scratch::NamedBytes;
use crate::solution::source::Source;

/// Java and Node need this much memory beside their heap.
const RUNTIME_MIB: u64 = 80;
const MIN_HEAP_MIB: u64 = 16;
/// Java fails to start with far more than the machine has.
const MAX_HEAP_MIB: u64 = 32 << 10;
/// Java refuses a larger stack.
const MAX_STACK_BYTES: u64 = 1 << 30;

pub(in crate::solution) struct BuildRequest<'a> {
    pub tool: &'a Tool,
    pub source: &'a Source,
    /// The files to hand to the tool, the source's own first.
    pub units: Vec<OsString>,
    /// Where to put what is built.
    pub folder: &'a Path,
    pub limits: &'a Limits,
    pub sanitize: bool,
    pub is_sandboxed: bool,
    /// These are given if the source is a TopCoder class, which has no input or output of its own.
    pub drivers: Option<Drivers>,
}

impl BuildRequest<'_> {
    pub fn executable(&self) -> PathBuf {
        self.folder.join(format!("solution{EXE_SUFFIX}"))
    }

    /// The start of a command that runs the tool.
    pub fn tool(&self) -> CommandLine {
        CommandLine(self.tool.command.clone())
    }

    pub fn heap_mib(&self) -> u64 {
        let limit_mib = self.limits.memory.unwrap_or(u64::MAX) >> 20;
        limit_mib.saturating_sub(RUNTIME_MIB).clamp(MIN_HEAP_MIB, MAX_HEAP_MIB)
    }

    pub fn stack_bytes(&self) -> u64 {
        process::stack_bytes(self.limits.memory.unwrap_or(u64::MAX)).min(MAX_STACK_BYTES)
    }
}

/// One way to build and run a source.
pub(in crate::solution) struct Recipe {
    /// For a script, this only checks the syntax.
    pub build: CommandLine,
    pub run: CommandLine,
    /// In the sandbox, the build may write in this folder too. The run cannot open it.
    pub cache: Option<PathBuf>,
    /// The flags that the report shows.
    pub shown_flags: String,
    /// Both commands get these variables.
    pub env: Vec<(OsString, OsString)>,
    /// Both commands may read these, beside the libraries of the tool itself.
    pub libraries: Vec<PathBuf>,
    /// These files are written beside the source.
    pub files: Vec<NamedBytes>,
    /// Whether its standard knows the most features, such as C++23 or Rust 2024.
    pub is_newest_standard: bool,
    /// Whether it includes standard headers that the source may have forgotten.
    pub adds_headers: bool,
}

impl Recipe {
    pub fn new(build: CommandLine, run: CommandLine) -> Self {
        Self {
            build,
            run,
            cache: None,
            shown_flags: String::new(),
            env: Vec::new(),
            libraries: Vec::new(),
            files: Vec::new(),
            is_newest_standard: false,
            adds_headers: false,
        }
    }
}
