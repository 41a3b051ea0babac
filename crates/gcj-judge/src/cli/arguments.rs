//! The arguments of `test`, and their way back into a command line.

use std::ffi::{OsStr, OsString};
use std::path::PathBuf;
use std::time::Duration;

use gcj_io::{escape, spaced};

use crate::contests::{self, Contest, TestSet};

const TIME_LIMIT: &str = "30";
const MEMORY_LIMIT: &str = "1024";
const BUDGET: &str = "60";

#[derive(clap::Args)]
pub(crate) struct Arguments {
    #[arg(value_parser = contests::parser())]
    pub(crate) problem: &'static dyn Contest,
    /// Only this test set
    #[arg(long, value_name = "N")]
    pub(crate) set: Option<usize>,
    /// Also run the files under DIR: NAME.in and *_input.txt
    #[arg(long, value_name = "DIR")]
    pub(crate) data: Option<PathBuf>,
    /// Within one release, a seed always gives the same files
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub(crate) seed: u64,
    /// For each file, by the wall clock
    #[arg(long, value_name = "SECONDS", default_value = TIME_LIMIT, value_parser = seconds)]
    pub(crate) time_limit: Duration,
    /// Resident memory; the stack may be as large
    #[arg(long, value_name = "MIB", default_value = MEMORY_LIMIT, value_parser = clap::value_parser!(u32).range(1..))]
    pub(crate) memory_limit: u32,
    /// Start no more generated files after this long; shrinking may take half as long again
    #[arg(long, value_name = "SECONDS", default_value = BUDGET, value_parser = seconds)]
    pub(crate) budget: Duration,
    /// Compare bytes, forgiving no spacing, line end or encoding
    #[arg(long)]
    pub(crate) exact: bool,
    /// Write counterexample.in and counterexample.ans here
    #[arg(long, value_name = "DIR")]
    pub(crate) save: Option<PathBuf>,
    /// Print one JSON object instead of text
    #[arg(long)]
    pub(crate) json: bool,
    /// Your solution and its arguments; no shell is involved
    #[arg(last = true, required = true)]
    pub(crate) command: Vec<OsString>,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.0..=1e6).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("expected a number of seconds from 0 to 1000000")
}

impl Arguments {
    pub(crate) fn memory_bytes(&self) -> u64 {
        u64::from(self.memory_limit) << 20
    }

    /// A command line that finds the same fault again.
    pub(crate) fn repeat_command(&self, invocation: &str, set: TestSet) -> String {
        let Self { problem, data, seed, time_limit, memory_limit, budget, exact, command, .. } =
            self;
        let mut line =
            format!("{} test {} --set {} --seed {seed}", invocation, problem.name(), set.number);
        line.extend(data.as_ref().map(|folder| format!(" --data {}", quoted(folder.as_os_str()))));
        for (flag, value, default) in [
            ("--time-limit", time_limit.as_secs_f64(), TIME_LIMIT),
            ("--memory-limit", f64::from(*memory_limit), MEMORY_LIMIT),
            ("--budget", budget.as_secs_f64(), BUDGET),
        ] {
            line.extend((value.to_string() != default).then(|| format!(" {flag} {value}")));
        }
        line.extend(exact.then_some(" --exact"));
        format!("{line} -- {}", spaced(command.iter().map(|word| quoted(word))))
    }
}

/// A word as a shell would need it typed, and safe to print.
fn quoted(word: &OsStr) -> String {
    let text = escape(word.as_encoded_bytes());
    let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || b"-_./:=+,".contains(&byte);
    if !text.is_empty() && text.bytes().all(is_plain) {
        text
    } else if word.to_str() == Some(&text) {
        format!("'{}'", text.replace('\'', r"'\''"))
    } else {
        // Bash and zsh turn these escapes back into the bytes.
        format!("$'{}'", word.as_encoded_bytes().escape_ascii())
    }
}
