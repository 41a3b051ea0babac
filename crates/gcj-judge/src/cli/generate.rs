//! `gen`: prints a legal input.

use anyhow::{Result, bail, ensure};
use gcj_io::internal::escape;

use super::Exit;
use super::output::OutputOption;
use crate::contests::{self, Contest, Recipe, file_of};

#[derive(clap::Args)]
pub(super) struct Arguments {
    #[arg(value_parser = contests::parser())]
    problem: &'static dyn Contest,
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

pub(super) fn run(arguments: &Arguments) -> Result<Exit> {
    let contest = arguments.problem;
    let set = contests::set(contest, arguments.set.unwrap_or(contest.sets().len()))?;
    let mut recipe = Recipe::mixed(set, arguments.seed);
    recipe.is_full_size = arguments.full_size;
    if let Some(cases) = arguments.cases {
        let max = set.max_cases;
        ensure!((1..=max).contains(&cases), "test set {} allows 1 to {max} cases", set.number);
        recipe.cases = cases;
    }
    if let Some(wanted) = &arguments.family {
        recipe.family = Some(family_named(contest, wanted)?);
    }
    arguments.output.write(&file_of(&contest.generate(&recipe)))?;
    Ok(Exit::Success)
}

fn family_named(contest: &dyn Contest, wanted: &str) -> Result<&'static str> {
    let names: Vec<&str> = contest.families().iter().map(|&(name, _)| name).collect();
    match names.iter().find(|&&name| name == wanted) {
        Some(name) => Ok(name),
        None => bail!("no family `{}`; there are {}", escape(wanted.as_bytes()), names.join(", ")),
    }
}

pub(super) fn families_help() -> String {
    let mut sections = Vec::new();
    for contest in contests::ALL {
        let mut section = format!("Families of {}:\n", contest.name());
        for (name, about) in contest.families() {
            section += &format!("  {name:14}{about}\n");
        }
        sections.push(section);
    }
    sections.join("\n")
}
