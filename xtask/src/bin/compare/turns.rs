//! Runs the two sides in turns, until each benchmark has a verdict or the time is used up.

use std::time::{Duration, Instant};

use anyhow::Result;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::program::Program;
use crate::rounds::{Round, Rounds, Verdict};

/// A benchmark stops after this many rounds if they agree.
const USUAL_ROUNDS: usize = 20;
/// Otherwise it goes on until the whole comparison has taken this long.
const MAX_TIME: Duration = Duration::from_secs(100);
/// However long that takes, a benchmark gets this many rounds. With fewer, all of them would agree
/// by chance more than one time in 20.
const MIN_ROUNDS: usize = 6;

pub struct Benchmark<'a> {
    pub name: &'a str,
    pub rounds: Rounds,
}

impl<'a> Benchmark<'a> {
    pub fn new(name: &'a str) -> Self {
        Self { name, rounds: Rounds::default() }
    }

    fn is_finished(&self, started: Instant) -> bool {
        let count = self.rounds.count();
        if started.elapsed() >= MAX_TIME {
            return count >= MIN_ROUNDS;
        }
        count >= USUAL_ROUNDS && !matches!(self.rounds.verdict(), Verdict::Unclear { .. })
    }

    fn run_round(&mut self, base: &Program, working_tree: &Program) -> Result<()> {
        let time_base = || base.time(self.name, "the commit");
        let time_working_tree = || working_tree.time(self.name, "the working tree");
        // The sides swap places each round, in case going first matters.
        let round = if self.rounds.count().is_multiple_of(2) {
            let first = time_base()?;
            Round { base: first, working_tree: time_working_tree()? }
        } else {
            let first = time_working_tree()?;
            Round { base: time_base()?, working_tree: first }
        };
        self.rounds.add(round);
        Ok(())
    }
}

/// Every benchmark has its first round before any has its second. That spreads a benchmark's rounds
/// over the whole run, so that one noisy moment spoils few of them.
pub fn run(benchmarks: &mut [Benchmark], base: &Program, working_tree: &Program) -> Result<()> {
    // The bar shows only on a terminal.
    let style = ProgressStyle::with_template("{elapsed}: {bar:20} {wide_msg}")?;
    let bar = ProgressBar::new((benchmarks.len() * USUAL_ROUNDS) as u64)
        .with_style(style)
        .with_finish(ProgressFinish::AndClear);
    let started = Instant::now();
    while !benchmarks.iter().all(|benchmark| benchmark.is_finished(started)) {
        for benchmark in benchmarks.iter_mut() {
            if !benchmark.is_finished(started) {
                let number = benchmark.rounds.count() + 1;
                bar.set_message(format!("round {number} of {}", benchmark.name));
                benchmark.run_round(base, working_tree)?;
            }
            bar.inc(1);
        }
    }
    Ok(())
}
