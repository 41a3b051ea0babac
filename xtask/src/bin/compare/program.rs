//! One side's program of criterion benchmarks: building it, and having it time one of them.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use anyhow::{Context, Result, bail, ensure};
use gcj_io::text::Escaped;
use serde_json::Value;
use walkdir::WalkDir;

/// A turn is short, so that the machine's speed has little time to change between the two sides.
/// Resampling takes time too, and 1001 is the fewest resamples that criterion takes without a warning.
const TURN_ARGUMENTS: [&str; 7] =
    ["--warm-up-time", "0.005", "--measurement-time", "0.02", "--nresamples", "1001", "--noplot"];

pub struct Program {
    /// Holds a copy of the program, which no later build can replace, and its results.
    folder: PathBuf,
}

impl Program {
    /// `cargo_bench` is that command, for the workspace to build.
    pub fn build(mut cargo_bench: Command, problem: &str, folder: PathBuf) -> Result<Self> {
        cargo_bench.args(["--package", problem, "--bench", problem, "--no-run"]);
        cargo_bench.args(["--message-format", "json-render-diagnostics"]);
        let output = cargo_bench.stderr(Stdio::inherit()).output().context("cannot run cargo")?;
        ensure!(output.status.success(), "cargo's errors are above");

        let program = Self { folder };
        for line in String::from_utf8_lossy(&output.stdout).lines() {
            let message: Value = serde_json::from_str(line).unwrap_or_default();
            if message["target"]["kind"][0] == "bench"
                && let Some(built) = message["executable"].as_str()
            {
                fs::create_dir_all(&program.folder)?;
                fs::copy(built, program.path())?;
                return Ok(program);
            }
        }
        bail!("cargo named no program of benchmarks");
    }

    /// The names of the benchmarks that `filter` matches.
    pub fn list(&self, filter: &str) -> Result<Vec<String>> {
        let output = self.command().args(["--list", "--", filter]).output()?;
        ensure!(
            output.status.success(),
            "criterion cannot list the benchmarks; is `{}` a valid regular expression?",
            Escaped(&filter)
        );
        let mut names = Vec::new();
        for line in String::from_utf8_lossy(&output.stdout).lines() {
            if let Some(name) = line.strip_suffix(": benchmark") {
                names.push(name.to_owned());
            }
        }
        Ok(names)
    }

    /// Takes one turn at a benchmark, and returns the nanoseconds of a call in its quickest sample.
    /// `side` names this program in an error.
    pub fn time(&self, name: &str, side: &str) -> Result<f64> {
        let results = self.results_folder();
        if results.exists() {
            fs::remove_dir_all(&results)?;
        }
        let output = self.command().args(TURN_ARGUMENTS).args(["--exact", name]).output()?;
        if !output.status.success() {
            let message = String::from_utf8_lossy(&output.stderr);
            // The method that is wrong need not be the one that this benchmark times.
            if let Some(line) = message.lines().find(|line| line.contains("gives wrong answers")) {
                bail!("{line}\nThat was found in {side}.");
            }
            bail!("{name} failed in {side}: {}\n{}", output.status, message.trim());
        }
        for entry in WalkDir::new(&results) {
            let path = entry?.into_path();
            if path.ends_with("new/sample.json") {
                return quickest_call(&path);
            }
        }
        bail!("criterion saved no samples");
    }

    fn command(&self) -> Command {
        let mut command = Command::new(self.path());
        command.arg("--bench").env("CRITERION_HOME", self.results_folder());
        command
    }

    fn path(&self) -> PathBuf {
        self.folder.join("benchmarks").with_extension(env::consts::EXE_EXTENSION)
    }

    fn results_folder(&self) -> PathBuf {
        self.folder.join("results")
    }
}

/// Reads criterion's `sample.json`, in which sample i made `iters[i]` calls in `times[i]` ns.
fn quickest_call(path: &Path) -> Result<f64> {
    let samples: Value = serde_json::from_slice(&fs::read(path)?)?;
    let calls: Vec<f64> = serde_json::from_value(samples["iters"].clone())?;
    let times: Vec<f64> = serde_json::from_value(samples["times"].clone())?;
    let mut quickest = f64::INFINITY;
    for (time, calls) in times.iter().zip(calls) {
        quickest = quickest.min(time / calls);
    }
    Ok(quickest)
}
