//! `cargo xtask tables`: prints the tables of docs/performance.md from criterion's last results.

use std::path::{Path, PathBuf};
use std::{env, fs, thread};

use anyhow::{Context, Result, ensure};
use gcj_io::text::Escaped;
use gcj_problems::Solver;
use serde_json::Value;
use xtask::figures;

/// Runs differ too much for more significant digits to mean anything.
const DIGITS: usize = 2;

fn main() -> Result<()> {
    let solvers = gcj_problems::solvers();
    let mut folders = Vec::new();
    for solver in &solvers {
        folders.push(results_folder(solver.names.name)?);
    }
    let has_results = folders.iter().any(|folder| folder.is_dir());
    ensure!(has_results, "there are no results in {}; run `cargo bench`", Escaped(&folders[0]));

    println!("| Problem | Method | Complexity | Time | Against the default |");
    println!("|---|---|---|--:|--:|");
    for (solver, results) in solvers.iter().zip(&folders) {
        print_methods(results, solver, "method")?;
    }
    println!("\n| Problem | Method | Complexity | Last test set | Against the default |");
    println!("|---|---|---|--:|--:|");
    for (solver, results) in solvers.iter().zip(&folders) {
        print_methods(results, solver, "last-set")?;
    }
    println!("\n| Problem | File | Threads | One thread | Time | Speed-up |");
    println!("|---|---|--:|--:|--:|--:|");
    for (solver, results) in solvers.iter().zip(&folders) {
        print_speed_ups(results, solver.names.name)?;
    }
    Ok(())
}

/// Where criterion writes a problem's results. Cargo starts a benchmark in its crate's folder, so
/// a relative path starts there. Joining an absolute path gives just that path.
fn results_folder(problem: &str) -> Result<PathBuf> {
    let crate_folder = xtask::workspace_root()?.join("crates").join(problem);
    if let Some(home) = env::var_os("CRITERION_HOME") {
        return Ok(crate_folder.join(home));
    }
    if let Some(target) = env::var_os("CARGO_TARGET_DIR") {
        return Ok(crate_folder.join(target).join("criterion"));
    }
    Ok(xtask::target_folder()?.join("criterion"))
}

/// Prints a row for each method that has a result in the group.
fn print_methods(results: &Path, solver: &Solver, group: &str) -> Result<()> {
    let problem = solver.names.name;
    // Criterion keeps the group `tomek/method` in the folder `tomek_method`.
    let folder = results.join(format!("{problem}_{group}"));
    let default_time = nanoseconds(&folder.join(solver.methods[0].name))?;
    for method in &solver.methods {
        let Some(time) = nanoseconds(&folder.join(method.name))? else { continue };
        let ratio = default_time.map(|default_time| shown_ratio(time / default_time));
        let cells = format!("{} | {}", shown_time(time), ratio.unwrap_or_default());
        println!("| {problem} | `{}` | {} | {cells} |", method.name, method.complexity);
    }
    Ok(())
}

fn print_speed_ups(results: &Path, problem: &str) -> Result<()> {
    for file in ["bulk", "slow"] {
        let folder = results.join(format!("{problem}_threads")).join(file);
        let Some(alone) = nanoseconds(&folder.join("1"))? else { continue };
        for threads in 2..=thread::available_parallelism()?.get() {
            let Some(time) = nanoseconds(&folder.join(threads.to_string()))? else { continue };
            let times = format!("{} | {}", shown_time(alone), shown_time(time));
            println!(
                "| {problem} | {file} | {threads} | {times} | {} |",
                shown_ratio(alone / time)
            );
        }
    }
    Ok(())
}

/// The median time of the benchmark whose results are in `folder`, or `None` if it has not run.
fn nanoseconds(folder: &Path) -> Result<Option<f64>> {
    let path = folder.join("new/estimates.json");
    if !path.exists() {
        return Ok(None);
    }
    let cannot_read = || format!("cannot read {}", Escaped(&path));
    let text = fs::read(&path).with_context(cannot_read)?;
    let estimates: Value = serde_json::from_slice(&text).with_context(cannot_read)?;
    let median = estimates["median"]["point_estimate"].as_f64().with_context(cannot_read)?;
    Ok(Some(median))
}

fn shown_time(nanoseconds: f64) -> String {
    figures::time(nanoseconds, DIGITS)
}

fn shown_ratio(ratio: f64) -> String {
    figures::number(ratio, DIGITS) + "×"
}
