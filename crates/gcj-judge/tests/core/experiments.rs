//! The measurements of docs/treasure.md. Each prints its table, and checks the claim made of it.

use std::path::Path;
use std::{env, fs};

use gcj_judge::contests::{self, Contest, Recipe, file_of};
use treasure::Method;

use crate::solvers;

fn contest() -> &'static dyn Contest {
    contests::named("treasure").unwrap()
}

/// Files of 25 cases from the second test set. A family's are of full size.
fn files(family: Option<&'static str>, count: u64) -> Vec<String> {
    let recipe = |seed| Recipe {
        family,
        is_full_size: family.is_some(),
        ..Recipe::mixed(contest().sets()[1], seed)
    };
    (0..count).map(|seed| file_of(&contest().generate(&recipe(seed)))).collect()
}

/// The two test sets under the folder that `OFFICIAL_DATA` names, if it is set.
fn official_files() -> Vec<String> {
    let read = |folder: &str, set| {
        fs::read_to_string(
            Path::new(folder).join(format!("treasure/data/secret/subtask{set}/1.in")),
        )
    };
    env::var("OFFICIAL_DATA")
        .iter()
        .flat_map(|folder| [1, 2].map(|set| read(folder, set).unwrap()))
        .collect()
}

#[test]
#[ignore = "takes a minute"]
fn how_often_flawed_solvers_pass() {
    let (official, columns) =
        (official_files(), [Some("uniform"), Some("walk"), None].map(|family| files(family, 100)));
    println!("| Flawed solver | Official set 1 | Official set 2 | `uniform` | `walk` | Mixed |");
    for flawed in solvers::all()
        .filter(|flawed| flawed.problem == "treasure" && flawed.verdict != "time limit")
    {
        let passes = |input: &&String| {
            let output = std::panic::catch_unwind(|| (flawed.solve)(input));
            output.is_ok_and(|output| {
                output.as_bytes() == contest().answers(input.as_bytes()).unwrap()
            })
        };
        let official: String = official
            .iter()
            .map(|input| if passes(&input) { " passes |" } else { " fails |" })
            .collect();
        let [uniform, walk, mixed] =
            columns.each_ref().map(|files| files.iter().filter(passes).count());
        println!("| `{}` |{official} {uniform}% | {walk}% | {mixed}% |", flawed.name);
        assert!(mixed < 100);
    }
}

#[test]
#[ignore = "takes several minutes"]
fn states_that_the_searches_visit() {
    let families = ["uniform", "exact", "walk", "locked-cycle", "one-short", "ladder"]
        .map(|family| (family, files(Some(family), 1).remove(0)));
    println!("| Cases | `dfs` finishes | Median states | `reverse` finishes | Median states |");
    let mut reverse_gave_up = 0;
    for (name, input) in
        official_files().pop().map(|input| ("official set 2", input)).into_iter().chain(families)
    {
        let troves = gcj_io::read_cases::<treasure::Solver>(input.as_bytes(), true).unwrap();
        let [dfs, reverse] = [Method::Dfs, Method::Reverse].map(|method| {
            let mut states: Vec<usize> =
                troves.iter().filter_map(|trove| method.states_visited(trove)).collect();
            states.sort_unstable();
            (
                states.len(),
                states.get(troves.len() / 2).map_or("over budget".to_owned(), usize::to_string),
            )
        });
        println!("| {name} | {} of 25 | {} | {} of 25 | {} |", dfs.0, dfs.1, reverse.0, reverse.1);
        reverse_gave_up += troves.len() - reverse.0;
    }
    assert!(reverse_gave_up > 0);
}
