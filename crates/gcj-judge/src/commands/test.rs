//! `test`: judges one solution.

use std::ffi::OsString;
use std::fs;
use std::path::PathBuf;
use std::sync::{Arc, Once};
use std::time::Duration;

use anyhow::{Result, anyhow};
use gcj_io::text::Escaped;
use gcj_judging::report::{Report, json, save, text};
use gcj_judging::{Judgement, Observer, Plan, Verdict};
use gcj_runner::{Language, Prepared, Refusal, Setup, Solution, process};
use gcj_testkit::testdata::TestSet;
use indicatif::ProgressBar;

use crate::console::{Exit, print, warn};
use crate::options::JudgingOptions;
use crate::parsers::seconds;
use crate::progress;
use crate::quoting::{command_line, quoted_path};

const DEFAULT_BUDGET: Duration = Duration::from_secs(60);
const NO_SANDBOX_HINT: &str =
    "hint: if you trust this code, add --no-sandbox to run it with all your rights";

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    pub options: JudgingOptions,
    /// After the fixed test files, try random ones for this long. Making a failing input smaller
    /// may take half as long again
    /// [default: 60]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    budget: Option<Duration>,
    /// Write counterexample.in and counterexample.ans here; earlier ones get a number
    #[arg(long, value_name = "DIR")]
    save: Option<PathBuf>,
    /// Your solution's source file
    #[arg(required_unless_present = "command", conflicts_with = "command")]
    pub source: Option<PathBuf>,
    /// Or the command that runs it; no shell is involved. {input} and {output} become paths
    #[arg(last = true, conflicts_with = "language")]
    pub command: Vec<OsString>,
}

pub fn run(invocation: &str, arguments: &Arguments) -> Result<Exit> {
    test(invocation, arguments).map_err(|error| {
        if error.is::<Refusal>() { anyhow!("{error:#}\n{NO_SANDBOX_HINT}") } else { error }
    })
}

fn test(invocation: &str, arguments: &Arguments) -> Result<Exit> {
    process::handle_signals();
    let options = &arguments.options;
    let jobs = match arguments.source {
        Some(_) => options.common.jobs_for_sources(),
        // A command may keep files between runs, which runs side by side would share.
        None => options.common.jobs.map_or(1, usize::from),
    };
    let settings = options.settings(arguments.budget.unwrap_or(DEFAULT_BUDGET), jobs)?;
    let plan = Plan::new(&settings)?;
    if let Some(folder) = &arguments.save
        && let Err(error) = fs::create_dir_all(folder)
    {
        warn(format_args!("cannot create {}: {error}", Escaped(folder)));
    }

    // People test their own code, so a system without a sandbox does not stop them.
    let sandbox = match arguments.source {
        Some(_) => options.common.sandbox().unwrap_or_else(|reason| {
            warn(format_args!("the source runs with all your rights, because {reason:#}"));
            None
        }),
        None => None,
    };

    let screen = Screen {
        bar: progress::start("{elapsed}: {wide_msg}"),
        is_json: options.common.json,
        time_limit: settings.time_limit.duration(),
        announcement: Once::new(),
    };
    screen.working_on("building");
    // The setup lives as long as the solution, and must not keep the progress line on the screen.
    let bar = screen.bar.downgrade();
    let on_progress = Arc::new(move |activity: &str| {
        if let Some(bar) = bar.upgrade() {
            bar.set_message(activity.to_owned());
        }
    });
    let setup = Setup { on_progress, ..options.setup(sandbox) };
    let mut prepared = match &arguments.source {
        Some(path) => Prepared::from_source(path, &setup)?,
        None => Prepared::Ready(Box::new(Solution::from_command(&arguments.command, &setup)?)),
    };
    screen.say(&text::introduction(&prepared));
    let mut judgement = gcj_judging::judge(&settings, &plan, &mut prepared, &screen)?;
    drop(screen);

    if options.common.sanitize && !prepared.language().is_some_and(Language::can_be_sanitized) {
        judgement.notes.push("--sanitize applies only to a C, C++ or Rust source".to_owned());
    }
    let saved_as = arguments.save_counterexample(&mut judgement);
    let repeat = &|set| arguments.repeat_command(invocation, set);
    let report = Report {
        settings: &settings,
        prepared: &prepared,
        judgement: &judgement,
        invocation,
        repeat,
        saved_as,
    };
    print(&if options.common.json { json::to_text(&report.to_json()) } else { report.to_text() })?;

    if judgement.is_interrupted {
        return Err(process::Interrupted.into());
    }
    Ok(if judgement.verdict() == Verdict::Accepted { Exit::Success } else { Exit::Rejected })
}

impl Arguments {
    /// A save that fails becomes a note, because the report is still worth having.
    fn save_counterexample(&self, judgement: &mut Judgement) -> Option<PathBuf> {
        let found = judgement.counterexample()?;
        match save::save(self.save.as_ref()?, &found.attempt) {
            Ok(path) => Some(path),
            Err(error) => {
                judgement.notes.push(format!("{error:#}"));
                None
            }
        }
    }

    fn repeat_command(&self, invocation: &str, set: TestSet) -> String {
        let mut line = self.options.repeat_command(invocation, set);
        if let Some(budget) = self.budget {
            line += &format!(" --budget {}", budget.as_secs_f64());
        }
        match &self.source {
            Some(path) => format!("{line} {}", quoted_path(path)),
            None => format!("{line} -- {}", command_line(&self.command)),
        }
    }
}

/// What the user sees while the judge works.
struct Screen {
    bar: ProgressBar,
    is_json: bool,
    time_limit: Duration,
    announcement: Once,
}

impl Observer for Screen {
    fn working_on(&self, activity: &str) {
        self.bar.set_message(activity.to_owned());
    }

    fn found(&self, set: TestSet, verdict: Verdict) {
        self.announcement
            .call_once(|| self.say(&text::announcement(set, verdict, self.time_limit)));
    }
}

impl Screen {
    fn say(&self, lines: &str) {
        if self.is_json {
            // Standard output must hold only the JSON, so these lines go beside the progress line.
            for line in anstream::adapter::strip_str(lines).to_string().lines() {
                self.bar.println(line);
            }
        } else {
            // If this print fails, printing the report fails too, and gives the error.
            let _ = self.bar.suspend(|| print(lines));
        }
    }
}
