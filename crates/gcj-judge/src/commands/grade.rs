//! `grade`: marks every source for one problem.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use gcj_judging::report::json;
use gcj_marking::Submissions;
use gcj_marking::report::grades::GradeTable;
use gcj_marking::report::out_folder::OutNames;
use gcj_runner::process;

use crate::batch::{self, Batch};
use crate::console::{Exit, print};
use crate::options::JudgingOptions;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    options: JudgingOptions,
    /// Write grades.csv here, and a report and counterexample for each submission
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Source files, or folders to search at any depth
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<PathBuf>,
}

pub fn run(invocation: &'static str, arguments: &Arguments) -> Result<Exit> {
    process::handle_signals();
    let (options, out) = (&arguments.options, arguments.out.as_deref());
    let grader = batch::grader(options)?;
    let found = Submissions::find(&arguments.paths, out)?;
    ensure!(!found.sources.is_empty(), "found no source file to grade");
    if let Some(out) = out {
        found.ensure_apart_from(out, &arguments.paths)?;
    }

    let setup =
        options.setup(batch::sandbox(&options.common, &arguments.paths, arguments.out.as_ref())?);

    let names = found.sources.iter().map(|source| source.name.as_path()).collect();
    let batch = Batch::new(names, out, OutNames::GRADE)?;
    let writer = batch::feedback_writer(invocation, options.clone(), &grader);
    let (problem, flags) = (options.problem.name(), options.common.as_flags_for_marking());
    let mut test_command = format!("{invocation} test {problem}{flags}");
    if let Some(language) = options.language {
        test_command += &format!(" --language {}", language.keyword());
    }
    let rows = batch.mark_each(options.common.jobs_for_sources(), |index| {
        let source = &found.sources[index];
        let mut result = grader.grade(source, &setup);
        result.outcome =
            result.outcome.map_err(|error| batch::add_advice(error, &test_command, &source.path));
        writer.for_source(&result)
    })?;

    let table = GradeTable {
        problem: options.problem,
        sets: &grader.plan.sets,
        rows: &rows,
        skipped: &found.skipped,
        notes: &grader.plan.notes,
    };
    let written = batch.finish(&table.to_csv()?, invocation);
    print(&if options.common.json { json::to_text(&table.to_json()) } else { table.to_text() })?;
    written?;

    let is_complete = rows.iter().all(|row| row.score.is_ok()) && !process::is_interrupted();
    Ok(if is_complete { Exit::Success } else { Exit::CouldNotJudge })
}
