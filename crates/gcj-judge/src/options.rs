//! The options that `test`, `grade` and `gradebook` share.
//!
//! They become the `Settings` for judging and the `Setup` for building. They can also be written
//! back as a command line, for the part of a report that says how to run a test again.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::sync::Arc;
use std::thread;
use std::time::Duration;

use anyhow::Result;
use clap::builder::{PathBufValueParser, TypedValueParser};
use gcj_judging::{FileChoice, Settings};
use gcj_runner::{Language, OwnFolder, Sandbox, Setup};
use gcj_testkit::testdata::{ProblemRef, TestSet, TimeLimit};

use crate::parsers::{
    inside_folder, language_parser, problem_parser, seconds, strictness, test_sets,
};
use crate::quoting::quoted;

const DEFAULT_MEMORY_MIB: u32 = 1024;

#[derive(Clone, clap::Args)]
pub struct JudgingOptions {
    #[arg(value_parser = problem_parser())]
    pub problem: ProblemRef,
    /// The source's language [default: a guess, from its extension and its code]
    #[arg(long, value_name = "NAME", value_parser = language_parser())]
    pub language: Option<Language>,
    #[command(flatten)]
    pub common: CommonOptions,
}

/// These options make sense for several problems and languages at once, so `gradebook` has them
/// too.
#[derive(Clone, clap::Args)]
pub struct CommonOptions {
    /// Run only this test set; the statement gives each set's limits and points
    #[arg(long, value_name = "N")]
    set: Option<usize>,
    /// The seed for random test files; within one release, a seed always gives the same files
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Also run this input, or those in this folder: NAME.in, input.txt and the like
    #[arg(long, value_name = "PATH")]
    data: Option<PathBuf>,
    /// Run just this input, or those in this folder, and nothing generated
    #[arg(long, value_name = "PATH", conflicts_with = "data")]
    only: Option<PathBuf>,
    /// The time limit for each file [default: the statement's limit]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
    /// The memory limit; the stack may be just as large
    #[arg(long, value_name = "MIB", default_value_t = DEFAULT_MEMORY_MIB)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..))]
    memory_limit: u32,
    /// Compare exactly: letter case, spaces, line ends and encoding must all match
    #[arg(long)]
    exact: bool,
    /// Judge only the lines that start with `Case #`
    #[arg(long)]
    ignore_other_lines: bool,
    /// Run in a scratch folder, with the input in a file of this name
    #[arg(long, value_name = "NAME", value_parser = PathBufValueParser::new().try_map(inside_folder))]
    input_file: Option<PathBuf>,
    /// Run in a scratch folder, and take the answers from the file of this name
    #[arg(long, value_name = "NAME", value_parser = PathBufValueParser::new().try_map(inside_folder))]
    output_file: Option<PathBuf>,
    /// Build C and C++ with the address and undefined-behaviour checks, and Rust with overflow checks
    #[arg(long)]
    pub sanitize: bool,
    /// Leave out the reasons for our answers, which may give the solution away
    #[arg(long)]
    no_spoilers: bool,
    /// Let a SOURCE read your files, change them and use the network
    #[arg(long)]
    no_sandbox: bool,
    /// Run this many files or submissions side by side [default: one per core; for a COMMAND, 1]
    #[arg(long, value_name = "N")]
    pub jobs: Option<NonZeroUsize>,
    /// Print one JSON object instead of text
    #[arg(long)]
    pub json: bool,
}

impl CommonOptions {
    /// Gives `None` with `--no-sandbox`, and fails if this system has no sandbox.
    pub fn sandbox(&self) -> Result<Option<Sandbox>> {
        if self.no_sandbox {
            return Ok(None);
        }
        let test_files: Vec<PathBuf> = self.data.iter().chain(&self.only).cloned().collect();
        Ok(Some(Sandbox::new(&test_files)?))
    }

    pub fn jobs_for_sources(&self) -> usize {
        self.jobs.or_else(|| thread::available_parallelism().ok()).map_or(1, usize::from)
    }

    /// The options with which `test` judges one source as it would be marked. Each has a space before it.
    pub fn as_flags_for_marking(&self) -> String {
        let set = self.set.map(|number| format!(" --set {number}")).unwrap_or_default();
        format!("{set}{} --budget 0", self.as_flags())
    }

    /// The options that decide a verdict, but for `--set`. Each has a space before it.
    fn as_flags(&self) -> String {
        let mut line = format!(" --seed {}", self.seed);
        for (flag, path) in [
            ("--data", &self.data),
            ("--only", &self.only),
            ("--input-file", &self.input_file),
            ("--output-file", &self.output_file),
        ] {
            if let Some(path) = path {
                line += &format!(" {flag} {}", quoted(path.as_os_str()));
            }
        }
        if let Some(time) = self.time_limit {
            line += &format!(" --time-limit {}", time.as_secs_f64());
        }
        if self.memory_limit != DEFAULT_MEMORY_MIB {
            line += &format!(" --memory-limit {}", self.memory_limit);
        }
        for (flag, is_set) in [
            (" --exact", self.exact),
            (" --ignore-other-lines", self.ignore_other_lines),
            (" --sanitize", self.sanitize),
            (" --no-spoilers", self.no_spoilers),
            (" --no-sandbox", self.no_sandbox),
        ] {
            if is_set {
                line += flag;
            }
        }
        line
    }
}

impl JudgingOptions {
    pub fn setup(&self, sandbox: Option<Sandbox>) -> Setup {
        let common = &self.common;
        let time = common.time_limit.unwrap_or(self.problem.time_limit().duration());
        Setup {
            problem: self.problem,
            all_problems: gcj_problems::all(),
            limits: gcj_judging::limits(time, u64::from(common.memory_limit) << 20),
            language: self.language,
            input_file: common.input_file.clone(),
            output_file: common.output_file.clone(),
            sanitize: common.sanitize,
            sandbox,
            own_folder: OwnFolder::AroundSource,
            on_progress: Arc::new(|_activity| {}),
        }
    }

    pub fn settings(&self, budget: Duration, jobs: usize) -> Result<Settings> {
        let (problem, common) = (self.problem, &self.common);
        Ok(Settings {
            problem,
            sets: test_sets(problem, common.set)?,
            seed: common.seed,
            files: match (&common.only, &common.data) {
                (Some(path), _) => FileChoice::OnlyStored(path.clone()),
                (None, Some(path)) => FileChoice::GeneratedAndStored(path.clone()),
                (None, None) => FileChoice::Generated,
            },
            time_limit: common.time_limit.map_or(problem.time_limit(), TimeLimit::PerFile),
            memory_bytes: u64::from(common.memory_limit) << 20,
            budget,
            strictness: strictness(common.exact),
            ignores_other_lines: common.ignore_other_lines,
            shows_spoilers: !common.no_spoilers,
            is_for_marks: false,
            jobs,
        })
    }

    /// The start of a `test` command that runs `set` again under these options.
    pub fn repeat_command(&self, invocation: &str, set: TestSet) -> String {
        let mut line = format!("{invocation} test {} --set {}", self.problem.name(), set.number);
        if let Some(language) = self.language {
            line += &format!(" --language {}", language.keyword());
        }
        line + &self.common.as_flags()
    }
}
