//! The measurements of docs/treasure-experiments.md. Each prints its table, and fails if the page differs.

use std::collections::HashMap;
use std::path::Path;
use std::{env, fs, thread};

use gcj_testkit::testdata::{AnyProblem, Downfall, Flawed, RandomFile, any, checks, file_of};
use treasure::{Method, Trove};

const PROBLEM: &dyn AnyProblem = any::<treasure::Solver>();
const FILES_PER_COLUMN: u64 = 20;

type Row = Vec<String>;

/// Files of 25 cases from the second test set. A family's are of full size.
fn files(family: Option<&'static str>, count: u64) -> Vec<String> {
    let file = |seed| RandomFile {
        family,
        is_full_size: family.is_some(),
        ..RandomFile::mixed(PROBLEM.sets()[1], seed)
    };
    (0..count).map(|seed| file_of(&PROBLEM.generate(&file(seed)))).collect()
}

/// The two test sets under the folder that `OFFICIAL_DATA` names, or none if it is not set.
fn official_files() -> Vec<String> {
    let mut files = Vec::new();
    if let Some(folder) = env::var_os("OFFICIAL_DATA") {
        for set in [1, 2] {
            let path = Path::new(&folder).join(format!("treasure/data/secret/subtask{set}/1.in"));
            files.push(fs::read_to_string(path).unwrap());
        }
    }
    files
}

/// The rows of the page's table whose first column has this heading.
fn documented_rows(heading: &str) -> Vec<Row> {
    let page = fs::read_to_string(concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/../../docs/treasure-experiments.md"
    ))
    .unwrap();
    let start = format!("| {heading} |");
    let table = page.lines().skip_while(|line| !line.starts_with(&start));
    let mut rows = Vec::new();
    // The heading and the rule under it are not rows.
    for line in table.skip(2).take_while(|line| line.starts_with('|')) {
        rows.push(line.trim_matches('|').split('|').map(|cell| cell.trim().to_owned()).collect());
    }
    rows
}

fn print_and_compare(computed: &[Row], documented: &[Row]) {
    println!();
    for row in computed {
        println!("| {} |", row.join(" | "));
    }
    assert!(
        computed == documented,
        "docs/treasure-experiments.md differs from the rows above: {documented:?}"
    );
}

/// An input, and its right output.
struct Solved {
    input: String,
    output: Vec<u8>,
}

fn solved(inputs: Vec<String>) -> Vec<Solved> {
    let mut files = Vec::new();
    for input in inputs {
        let output = PROBLEM.answers(input.as_bytes()).unwrap();
        files.push(Solved { input, output });
    }
    files
}

fn passes(flawed: &Flawed, file: &Solved) -> bool {
    checks::passes(flawed, &file.input, &file.output)
}

#[test]
#[ignore = "takes several seconds"]
fn how_often_flawed_solvers_pass() {
    let official = solved(official_files());
    let random =
        [Some("uniform"), Some("walk"), None].map(|family| solved(files(family, FILES_PER_COLUMN)));
    let core_files = PROBLEM.core(PROBLEM.sets()[1]);
    let core =
        solved(core_files.iter().map(|&file| file_of(&PROBLEM.generate_core(file, 0))).collect());

    let mut computed = Vec::new();
    for flawed in PROBLEM.flawed() {
        if flawed.downfall == Downfall::TimeLimit {
            continue;
        }
        let mut row = vec![format!("`{}`", flawed.name)];
        for file in &official {
            row.push(if passes(flawed, file) { "passes" } else { "fails" }.to_owned());
        }
        for column in &random {
            row.push(column.iter().filter(|file| passes(flawed, file)).count().to_string());
        }
        row.push(match core.iter().position(|file| !passes(flawed, file)) {
            Some(index) => format!("fails `{}`", core_files[index].name),
            None => "passes".to_owned(),
        });
        computed.push(row);
    }

    let mut documented = documented_rows("Solver");
    for row in &mut documented {
        // The second column is prose, and the next two are Google's files.
        row.remove(1);
        if official.is_empty() {
            row.drain(1..3);
        }
    }
    print_and_compare(&computed, &documented);
}

#[test]
#[ignore = "takes minutes"]
fn states_that_the_searches_visit() {
    let mut documented = documented_rows("Cases");
    let mut inputs = Vec::new();
    match official_files().pop() {
        Some(input) => inputs.push(("Official set 2".to_owned(), input)),
        None => documented.retain(|row| row[0] != "Official set 2"),
    }
    for family in ["uniform", "exact", "walk", "locked-cycle", "one-short", "ladder"] {
        inputs.push((format!("`{family}`"), files(Some(family), 1).remove(0)));
    }

    let mut computed = Vec::new();
    for (name, input) in inputs {
        let troves = gcj_io::read_cases::<treasure::Solver>(input.as_bytes(), true).unwrap();
        let mut row = vec![name];
        thread::scope(|scope| {
            let reverse = scope.spawn(|| search_cells(Method::Reverse, &troves));
            row.extend(search_cells(Method::Dfs, &troves));
            row.extend(reverse.join().unwrap());
        });
        computed.push(row);
    }
    print_and_compare(&computed, &documented);
}

/// How many cases `method` finishes, and the median number of states that it visits.
fn search_cells(method: Method, troves: &[Trove]) -> [String; 2] {
    // Every ladder is the same case, so one search does for all.
    let mut known = HashMap::new();
    let mut states: Vec<usize> = Vec::new();
    for trove in troves {
        let visited =
            known.entry(trove.to_string()).or_insert_with(|| method.states_visited(trove));
        if let Some(count) = *visited {
            states.push(count);
        }
    }
    states.sort_unstable();
    let median = match states.get(troves.len() / 2) {
        Some(&count) => with_commas(count),
        None => "over budget".to_owned(),
    };
    [format!("{} of {}", states.len(), troves.len()), median]
}

fn with_commas(number: usize) -> String {
    if number < 1000 {
        number.to_string()
    } else {
        format!("{},{:03}", with_commas(number / 1000), number % 1000)
    }
}
