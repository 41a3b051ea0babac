//! `cargo xtask tables`: prints the tables of docs/performance.md from criterion's last results.

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use gcj_io::text::Escaped;
use gcj_problems::Solver;
use serde_json::Value;

fn main() -> Result<()> {
    let results = match env::var_os("CRITERION_HOME") {
        Some(folder) => PathBuf::from(folder),
        None => xtask::target_folder()?.join("criterion"),
    };
    ensure!(results.is_dir(), "there are no results in {}; run `cargo bench`", Escaped(&results));
    let solvers = gcj_problems::solvers();

    println!("| Problem | Method | Complexity | Time | Against the default |");
    println!("|---|---|---|--:|--:|");
    for solver in &solvers {
        print_methods(&results, solver)?;
    }
    println!("\n| Problem | File | Threads | One thread | Time | Speed-up |");
    println!("|---|---|--:|--:|--:|--:|");
    for solver in &solvers {
        print_speed_ups(&results, solver.names.name)?;
    }
    Ok(())
}

fn print_methods(results: &Path, solver: &Solver) -> Result<()> {
    let problem = solver.names.name;
    // Criterion keeps the group `tomek/method` in the folder `tomek_method`.
    let group = results.join(format!("{problem}_method"));
    let default_time = nanoseconds(&group.join(solver.methods[0].name))?;
    for method in &solver.methods {
        let time = nanoseconds(&group.join(method.name))?;
        let cells = match (time, default_time) {
            (Some(time), Some(default_time)) => {
                format!("{} | {}×", shown_time(time), rounded(time / default_time))
            }
            (Some(time), None) => format!("{} |", shown_time(time)),
            (None, _) => "not run |".to_owned(),
        };
        println!("| {problem} | `{}` | {} | {cells} |", method.name, method.complexity);
    }
    Ok(())
}

fn print_speed_ups(results: &Path, problem: &str) -> Result<()> {
    for file in ["bulk", "slow"] {
        let folder = results.join(format!("{problem}_threads")).join(file);
        let Some(alone) = nanoseconds(&folder.join("1"))? else { continue };
        for threads in 2.. {
            let Some(time) = nanoseconds(&folder.join(threads.to_string()))? else { break };
            let times = format!("{} | {}", shown_time(alone), shown_time(time));
            println!("| {problem} | {file} | {threads} | {times} | {:.2}× |", alone / time);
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
    let mut time = nanoseconds;
    for unit in ["ns", "µs", "ms"] {
        if time < 1000.0 {
            return format!("{} {unit}", rounded(time));
        }
        time /= 1000.0;
    }
    format!("{} s", rounded(time))
}

/// Runs differ too much for more digits to mean anything.
fn rounded(value: f64) -> String {
    if value < 10.0 { format!("{value:.1}") } else { format!("{value:.0}") }
}
