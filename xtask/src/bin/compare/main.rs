//! `cargo xtask compare`: tells whether the working tree is faster or slower than a commit.
//!
//! 1. `base` writes the commit's files to `target/compare`.
//! 2. `program` builds each side's criterion benchmarks, and `selection` chooses among them.
//! 3. `turns` runs the two programs in turns, because a machine's speed changes by the second.
//! 4. `rounds` gives each benchmark its verdict.

mod base;
mod program;
mod rounds;
mod selection;
mod turns;

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;
use std::process::{Command, ExitCode};

use anyhow::{Context, Result, ensure};
use clap::Arg;
use clap::builder::PossibleValuesParser;
use gcj_io::text::Escaped;
use xtask::figures;

use self::base::Base;
use self::program::Program;
use self::rounds::Verdict;
use self::turns::Benchmark;

/// Times that are taken in turns agree to about a hundredth.
const DIGITS: usize = 3;

fn main() -> ExitCode {
    let matches = command().get_matches();
    let argument = |name| matches.get_one::<String>(name).expect("it is required or has a default");
    let filter = matches.get_one::<String>("filter").map(String::as_str);
    xtask::exit_code(compare(argument("PROBLEM"), argument("base"), filter))
}

fn command() -> clap::Command {
    let names = gcj_problems::NAMES.iter().map(|names| names.name);
    let problem = Arg::new("PROBLEM").required(true).value_parser(PossibleValuesParser::new(names));
    let base = Arg::new("base")
        .long("base")
        .value_name("REV")
        .default_value("HEAD")
        .help("The commit to compare with");
    let filter = Arg::new("filter").long("filter").value_name("TEXT").help(
        "The benchmarks whose names match this regular expression, as in `cargo bench` \
             [default: each method on the contest's files, and at its largest size]",
    );
    clap::Command::new("compare")
        .bin_name("cargo xtask compare")
        .about("Tell whether the working tree is faster or slower than a commit")
        .args([problem, base, filter])
}

fn compare(problem: &str, revision: &str, filter: Option<&str>) -> Result<ExitCode> {
    let root = xtask::workspace_root()?;
    let base = Base::find(&root, revision)?;
    let folder = xtask::target_folder()?.join("compare");
    fs::create_dir_all(&folder).with_context(|| format!("cannot create {}", Escaped(&folder)))?;
    let lock = File::create(folder.join("lock"))?;
    ensure!(lock.try_lock().is_ok(), "another comparison is running, and would disturb this one");

    let new = Program::build(xtask::cargo("bench")?, problem, folder.join("new"))
        .context("the benchmarks of the working tree do not build")?;
    let files = folder.join("files");
    base.check_out(&files)?;
    let old = Program::build(cargo_bench_for_base(&root, &files), problem, folder.join("old"))
        .with_context(|| format!("the benchmarks of {} do not build", Escaped(&revision)))?;

    let pattern = filter.unwrap_or(selection::DEFAULT_GROUPS);
    let (old_names, new_names) = (old.list(pattern)?, new.list(pattern)?);
    let mut shared_names = Vec::new();
    let mut remarks = String::new();
    for name in &new_names {
        if old_names.contains(name) {
            shared_names.push(name.as_str());
        } else {
            remarks += &format!("{name} is only in the working tree\n");
        }
    }
    for name in &old_names {
        if !new_names.contains(name) {
            remarks += &format!("{name} is only in {}\n", base.hash);
        }
    }
    ensure!(
        !old_names.is_empty() || !new_names.is_empty(),
        "no benchmark of {problem} matches `{}`; `cargo bench -p {problem} -- --list` names them",
        Escaped(&pattern)
    );
    if base.has_other_workloads(problem)? {
        remarks += "note: the code that makes the benchmarks has changed too, so the two sides may \
                    have timed different inputs\n";
    }

    if filter.is_none() {
        shared_names = selection::without_smaller_sizes(&shared_names);
    }
    let mut benchmarks: Vec<Benchmark> = shared_names.into_iter().map(Benchmark::new).collect();
    turns::run(&mut benchmarks, &old, &new)?;
    write!(io::stdout(), "{}{remarks}", table(&benchmarks, &base.hash))?;
    Ok(ExitCode::SUCCESS)
}

fn cargo_bench_for_base(root: &Path, files: &Path) -> Command {
    let mut cargo = xtask::cargo_for(files, "bench");
    cargo.arg("--target-dir").arg(files.with_file_name("build"));
    // Cargo reads its settings from where it starts, and the working tree's may be what changed.
    cargo.current_dir(root.parent().unwrap_or(root));
    let settings = files.join(".cargo/config.toml");
    if settings.exists() {
        cargo.arg("--config").arg(settings);
    }
    // In a shared build folder, cargo would take one side's crates for the other's. `--target-dir`
    // alone does not override a user's `build.build-dir`. The last `--config` overrides every setting.
    // It names another folder, because cargo would lock one folder twice under two spellings.
    cargo.args(["--config", r#"build.build-dir="{workspace-root}/../intermediate""#]);
    cargo
}

fn table(benchmarks: &[Benchmark], hash: &str) -> String {
    let Some(width) = benchmarks.iter().map(|benchmark| benchmark.name.len()).max() else {
        return String::new();
    };
    let mut text = format!("{:width$}  {hash:>9}  working tree  ratio\n", "benchmark");
    for Benchmark { name, rounds, .. } in benchmarks {
        let typical = rounds.typical();
        let old_time = figures::time(typical.base, DIGITS);
        let new_time = figures::time(typical.working_tree, DIGITS);
        let ratio = figures::number(typical.ratio(), DIGITS);
        let verdict = match rounds.verdict() {
            Verdict::Faster => "faster".to_owned(),
            Verdict::Slower => "slower".to_owned(),
            Verdict::NoChange => "no change".to_owned(),
            Verdict::Unclear { lowest, highest } => {
                format!("cannot tell: the rounds disagree, from {lowest:.3} to {highest:.3}")
            }
        };
        text += &format!("{name:width$}  {old_time:>9}  {new_time:>12}  {ratio:>5}  {verdict}\n");
    }
    text
}
