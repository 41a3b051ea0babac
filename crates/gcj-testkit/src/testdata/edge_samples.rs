//! The files `samples/edge-*` of a problem, which let `cargo xtask verify` notice a broken solver.
//!
//! They are cut from the core by `cargo xtask samples` and committed, so that `verify` need not
//! build the generators. Their answers come from a second method, since they test the default one.

use std::collections::BTreeMap;
use std::path::Path;
use std::{fs, io};

use super::{AnyProblem, CaseText, file_of};

const PREFIX: &str = "edge-";
const SEED: u64 = 1;

/// One pair of files, `edge-NAME.in` and `edge-NAME.ans`. It is a legal input of its test set.
pub struct EdgeSample {
    /// Says what the cases cover.
    pub name: &'static str,
    /// The number of the test set whose core the cases come from.
    pub set: usize,
    /// The names of some core files, each with the cases to take from it.
    pub parts: &'static [(&'static str, Take)],
}

/// Which cases of a core file go into a sample. Large files are thinned out, to keep samples small.
#[derive(Clone, Copy)]
pub enum Take {
    All,
    /// `Every(3)` takes cases 1, 4, 7 and so on.
    Every(usize),
    Last(usize),
    /// Takes the cases whose text has at most this many bytes.
    UpToBytes(usize),
}

impl EdgeSample {
    pub fn cases(&self, problem: &dyn AnyProblem) -> Vec<CaseText> {
        let core = problem.core(problem.sets()[self.set - 1]);
        let mut taken = Vec::new();
        for &(name, take) in self.parts {
            let file = core.iter().find(|file| file.name == name).expect(name);
            let cases = problem.generate_core(*file, SEED);
            for (index, case) in cases.iter().enumerate() {
                let is_taken = match take {
                    Take::All => true,
                    Take::Every(step) => index % step == 0,
                    Take::Last(count) => index + count >= cases.len(),
                    Take::UpToBytes(bytes) => case.len() <= bytes,
                };
                if is_taken {
                    taken.push(case.clone());
                }
            }
        }
        taken
    }
}

/// The contents of files, by their names.
pub type Files = BTreeMap<String, Vec<u8>>;

/// The edge samples as they should be.
pub fn generate(problem: &dyn AnyProblem) -> Files {
    generate_with(problem, |input| problem.answers_by_second_method(input))
}

/// The same files, with the answers that `solve` gives to each input.
pub fn generate_with(problem: &dyn AnyProblem, solve: impl Fn(&[u8]) -> Vec<u8>) -> Files {
    let mut files = Files::new();
    for sample in problem.edge_samples() {
        let input = file_of(&sample.cases(problem));
        let answers = solve(input.as_bytes());
        files.insert(format!("{PREFIX}{}.ans", sample.name), answers);
        files.insert(format!("{PREFIX}{}.in", sample.name), input.into_bytes());
    }
    files
}

/// The edge samples that `folder` holds.
pub fn stored(folder: &Path) -> io::Result<Files> {
    let mut files = Files::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        if name.starts_with(PREFIX) {
            files.insert(name, fs::read(entry.path())?);
        }
    }
    Ok(files)
}
