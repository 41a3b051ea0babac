//! The options that say how to judge, and their way back into a command line.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;

use super::quoting::quoted;
use crate::Strictness;
use crate::contests::{self, Contest, TestSet, TimeLimit};
use crate::judging::{Files, Settings};

const DEFAULT_MEMORY_MIB: u32 = 1024;
const MAX_SECONDS: f64 = 1e6;

#[derive(clap::Args)]
pub(super) struct JudgingOptions {
    #[arg(value_parser = contests::parser())]
    pub problem: &'static dyn Contest,
    /// Only this test set
    #[arg(long, value_name = "N")]
    set: Option<usize>,
    /// Within one release, a seed always gives the same files
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Also run this input, or those in this folder: NAME.in, input.txt and the like
    #[arg(long, value_name = "PATH")]
    data: Option<PathBuf>,
    /// Run just this input, or those in this folder, and nothing generated
    #[arg(long, value_name = "PATH", conflicts_with = "data")]
    only: Option<PathBuf>,
    /// For each file [default: 30; for sillysudoku, 2 for each board]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
    /// Resident memory; the stack may be as large
    #[arg(long, value_name = "MIB", default_value_t = DEFAULT_MEMORY_MIB)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..))]
    memory_limit: u32,
    /// Compare bytes, forgiving no letter case, spacing, line end or encoding
    #[arg(long)]
    exact: bool,
    /// Print one JSON object instead of text
    #[arg(long)]
    pub json: bool,
}

pub(super) fn seconds(text: &str) -> Result<Duration, String> {
    match text.parse() {
        Ok(seconds @ 0.0..=MAX_SECONDS) => Ok(Duration::from_secs_f64(seconds)),
        _ => Err(format!("expected a number of seconds from 0 to {MAX_SECONDS}")),
    }
}

impl JudgingOptions {
    pub fn settings(&self, budget: Duration) -> Result<Settings> {
        let contest = self.problem;
        Ok(Settings {
            contest,
            sets: match self.set {
                Some(number) => vec![contests::set(contest, number)?],
                None => contest.sets(),
            },
            seed: self.seed,
            files: match (&self.only, &self.data) {
                (Some(path), _) => Files::OnlyStored(path.clone()),
                (None, Some(path)) => Files::GeneratedAndStored(path.clone()),
                (None, None) => Files::Generated,
            },
            time_limit: self.time_limit.map_or(contest.time_limit(), TimeLimit::PerFile),
            memory_bytes: u64::from(self.memory_limit) << 20,
            budget,
            strictness: Strictness::exact_if(self.exact),
        })
    }

    /// The start of a `test` command that runs `set` again under these options.
    pub fn repeat_command(&self, invocation: &str, set: TestSet) -> String {
        let problem = self.problem.name();
        let mut line =
            format!("{invocation} test {problem} --set {} --seed {}", set.number, self.seed);
        for (flag, path) in [("--data", &self.data), ("--only", &self.only)] {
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
        if self.exact {
            line += " --exact";
        }
        line
    }
}
