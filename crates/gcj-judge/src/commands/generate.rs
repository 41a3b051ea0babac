//! `gen`: prints a legal input.

use anyhow::{Result, bail, ensure};
use gcj_io::text::Escaped;
use gcj_testkit::testdata::{AnyProblem, FamilyInfo, ProblemRef, RandomFile, file_of};

use crate::console::Exit;
use crate::output::OutputOption;
use crate::parsers::{problem_parser, test_set};

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(value_parser = problem_parser())]
    problem: ProblemRef,
    /// Keep to this test set's limits [default: the last]
    #[arg(long, value_name = "N")]
    set: Option<usize>,
    /// Make only this kind of case [default: a mix]
    #[arg(long, value_name = "NAME")]
    family: Option<String>,
    /// Within one release, a seed always gives the same file
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// How many cases [default: the most that the set allows]
    #[arg(long, value_name = "N")]
    cases: Option<usize>,
    /// Make every case as large as its family and the set allow
    #[arg(long)]
    full_size: bool,
    #[command(flatten)]
    output: OutputOption,
}

pub fn run(arguments: &Arguments) -> Result<Exit> {
    let problem = arguments.problem;
    let set = test_set(problem, arguments.set.unwrap_or(problem.sets().len()))?;
    let mut random_file = RandomFile::mixed(set, arguments.seed);
    random_file.is_full_size = arguments.full_size;
    if let Some(cases) = arguments.cases {
        let max = set.max_cases;
        ensure!((1..=max).contains(&cases), "test set {} allows 1 to {max} cases", set.number);
        random_file.cases = cases;
    }
    if let Some(wanted) = &arguments.family {
        random_file.family = Some(family_named(problem, wanted)?);
    }
    arguments.output.write(&file_of(&problem.generate(&random_file)))?;
    Ok(Exit::Success)
}

fn family_named(problem: &dyn AnyProblem, wanted: &str) -> Result<&'static str> {
    let names: Vec<&str> = problem.families().iter().map(|family| family.name).collect();
    match names.iter().find(|&&name| name == wanted) {
        Some(name) => Ok(name),
        None => {
            bail!("there is no family `{}`; choose one of {}", Escaped(&wanted), names.join(", "))
        }
    }
}

pub fn families_help() -> String {
    let mut sections = Vec::new();
    for problem in gcj_problems::all() {
        let mut section = format!("Families (kinds of random case) of {}:\n", problem.name());
        for FamilyInfo { name, about, catches } in problem.families() {
            section += &format!("  {name:14}{about}\n  {:14}catches {catches}\n", "");
        }
        sections.push(section);
    }
    sections.join("\n")
}
