//! The command line of `cargo xtask verify`.

use std::path::PathBuf;
use std::time::Duration;

use clap::builder::PossibleValuesParser;
use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};

/// No run of plain `verify` takes more than a fraction of a second.
const SAMPLE_SECONDS: u64 = 10;
/// The user's own files may be far larger than the contest's.
const DATA_SECONDS: u64 = 60;
/// The slowest method needs about a minute of CPU time for the largest sample.
const METHOD_SECONDS: u64 = 300;

pub struct Arguments {
    pub problems: Vec<String>,
    pub data: Option<PathBuf>,
    pub method: Option<String>,
    pub time_limit: Duration,
}

pub fn command() -> Command {
    let names = gcj_problems::NAMES.iter().map(|names| names.name);
    let option = |name, value_name| Arg::new(name).long(name).value_name(value_name);
    let problems = Arg::new("PROBLEM")
        .action(ArgAction::Append)
        .value_parser(PossibleValuesParser::new(names))
        .help("Only these problems. If just one is given, files whose path names none are for it");
    let data = option("data", "DIR").value_parser(value_parser!(PathBuf)).help(
        "Instead of the samples, run the default method on the pairs under DIR: NAME.in with \
         NAME.ans or NAME.out, and *_input.txt with *_output.txt",
    );
    let method = option("method", "NAME")
        .help("Run this method, or every one with `all`, on every file, however slow it is there");
    let time_limit = option("time-limit", "SECONDS").value_parser(parse_seconds).help(format!(
        "Fail a run that takes longer [default: {SAMPLE_SECONDS}; {DATA_SECONDS} with --data; \
         {METHOD_SECONDS} with --method]"
    ));
    Command::new("verify")
        .about("Run every method on the samples, and compare its output byte for byte")
        .args([problems, data, method, time_limit])
}

fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    const EXPECTED: &str = "expected a number of seconds above 0, such as 10 or 0.5";
    let seconds: f64 = text.parse().map_err(|_| EXPECTED)?;
    match Duration::try_from_secs_f64(seconds) {
        Ok(duration) if !duration.is_zero() => Ok(duration),
        _ => Err(EXPECTED),
    }
}

impl Arguments {
    pub fn new(matches: &ArgMatches) -> Self {
        let data: Option<PathBuf> = matches.get_one("data").cloned();
        let method: Option<String> = matches.get_one("method").cloned();
        let default_seconds = match (&method, &data) {
            (Some(_), _) => METHOD_SECONDS,
            (None, Some(_)) => DATA_SECONDS,
            (None, None) => SAMPLE_SECONDS,
        };
        let time_limit = matches.get_one("time-limit").copied();
        Self {
            problems: matches.get_many("PROBLEM").unwrap_or_default().cloned().collect(),
            data,
            method,
            time_limit: time_limit.unwrap_or(Duration::from_secs(default_seconds)),
        }
    }

    /// Whether this is plain `verify`, which runs each method on the samples it answers quickly.
    pub fn is_plain(&self) -> bool {
        self.data.is_none() && self.method.is_none()
    }
}
