//! `cargo xtask measure`: times each solver as a whole process, beside `wc -l`.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use gcj_testkit::testdata::{AnyProblem, RandomFile};

const ROUNDS: usize = 11;
const FILE_BYTES: usize = 100_000_000;
/// The file repeats this much distinct text, which is far more than a processor can learn.
const DISTINCT_BYTES: usize = 2_000_000;

fn main() -> Result<()> {
    let programs =
        xtask::build_release(gcj_problems::all().into_iter().map(|problem| problem.name()))?;
    let folder = tempfile::tempdir()?;
    let (lf, crlf) = (folder.path().join("lf"), folder.path().join("crlf"));
    println!(
        "| Problem | Cases | Time | Against `wc -l` | One thread | CRLF |\n|---|--:|--:|--:|--:|--:|"
    );
    for problem in gcj_problems::all() {
        let (count, text) = bulk_input(problem);
        fs::write(&lf, &text)?;
        fs::write(&crlf, text.replace('\n', "\r\n"))?;
        let solver = &programs.join(problem.name());
        let commands: [(&Path, &[&str], &Path); 4] = [
            (solver, &[], &lf),
            (Path::new("wc"), &["-l"], &lf),
            (solver, &["--threads", "1"], &lf),
            (solver, &[], &crlf),
        ];
        // The commands take turns, so that a slow spell of the machine hits all alike.
        let mut times = [const { Vec::new() }; 4];
        for _ in 0..ROUNDS {
            for (times, (program, arguments, input)) in times.iter_mut().zip(commands) {
                times.push(milliseconds(Command::new(program).args(arguments).arg(input))?);
            }
        }
        let [ours, wc, one_thread, with_crlf] = times.map(median);
        let name = problem.name();
        println!(
            "| {name} | {count} | {ours:.0} ms | {:.1}× | {one_thread:.0} ms | {with_crlf:.0} ms |",
            ours / wc
        );
    }
    Ok(())
}

/// Full-size cases of every family, from the last test set.
fn bulk_input(problem: &dyn AnyProblem) -> (usize, String) {
    let set = *problem.sets().last().expect("every problem has a test set");
    let mut file = RandomFile { is_full_size: true, ..RandomFile::mixed(set, 1) };
    let mut text = String::new();
    while text.len() < DISTINCT_BYTES {
        text.extend(problem.generate(&file));
        file.stream += 1;
    }
    let copies = FILE_BYTES / text.len();
    let count = copies * file.stream as usize * file.cases;
    (count, format!("{count}\n{}", text.repeat(copies)))
}

fn milliseconds(command: &mut Command) -> Result<f64> {
    let started = Instant::now();
    let status = command
        .stdout(Stdio::null())
        .status()
        .with_context(|| format!("cannot run {command:?}"))?;
    ensure!(status.success(), "{command:?} failed");
    Ok(started.elapsed().as_secs_f64() * 1000.0)
}

fn median(mut times: Vec<f64>) -> f64 {
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}
