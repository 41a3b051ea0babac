//! The files of a problem package, for each kind of online judge.

use std::time::Duration;

use anyhow::Result;
use gcj_testkit::testdata::{ProblemRef, TestSet, TimeLimit, file_of};
use pulldown_cmark::{Options, Parser, html};

use super::latex;

const MEMORY_MIB: u32 = 1024;
/// A statement's last section, which is about this judge and no other.
const HINTS_HEADING: &str = "\n## If you get stuck\n";

/// Files, by their paths within the package.
pub type Files = Vec<(String, Vec<u8>)>;

/// A problem, with the test sets and the seed to export it with.
pub struct Package {
    pub problem: ProblemRef,
    /// These are all the problem's sets, or the one that `--set` names.
    pub sets: Vec<TestSet>,
    pub seed: u64,
}

impl Package {
    /// Gives the files of a package in Kattis's legacy format.
    pub fn for_kattis(&self) -> Result<Files> {
        let total_points: u32 = self.sets.iter().map(|set| set.points).sum();
        // A problem without points is passed or failed as a whole, and has no scores to state.
        let is_scored = total_points > 0;
        let mut files = self.common_files(is_scored);
        let mut add = |name: &str, text: &str| files.push((name.to_owned(), text.into()));
        add("problem_statement/problem.en.tex", &latex::from_markdown(&self.statement("")));
        add("input_validators/validator.py", self.problem.handouts().validator);

        let mut sample_rules = validator_flags(self.last_set());
        if is_scored {
            let range = format!("on_reject: continue\nrange: 0 {total_points}\n");
            add("data/testdata.yaml", &format!("{range}grader_flags: ignore_sample\n"));
            add(
                "data/secret/testdata.yaml",
                &format!("{range}grader_flags: first_error accept_if_any_accepted\n"),
            );
            sample_rules += &all_or_nothing(0);
        }
        add("data/sample/testdata.yaml", &sample_rules);

        for &set in &self.sets {
            let folder = format!("data/secret/set{}/", set.number);
            let scoring = if is_scored { all_or_nothing(set.points) } else { String::new() };
            files
                .push((format!("{folder}testdata.yaml"), (validator_flags(set) + &scoring).into()));
            files.extend(self.core_files(set, &folder)?);
        }
        Ok(files)
    }

    /// Gives the files for DOMjudge. The package is pass or fail, since DOMjudge takes a scored
    /// problem only into a scored contest, if at all.
    pub fn for_domjudge(&self) -> Result<Files> {
        let mut files = self.common_files(false);
        let title = self.problem.handouts().title();
        let mut page =
            format!("<!DOCTYPE html>\n<meta charset=\"utf-8\">\n<title>{title}</title>\n");
        html::push_html(
            &mut page,
            Parser::new_ext(
                &self.statement("There are no points here: a solution must pass every file."),
                Options::ENABLE_TABLES,
            ),
        );
        files.push(("problem.html".to_owned(), page.into()));
        for &set in &self.sets {
            files.extend(self.core_files(set, &format!("data/secret/set{}-", set.number))?);
        }
        Ok(files)
    }

    fn common_files(&self, is_scored: bool) -> Files {
        let handouts = self.problem.handouts();
        let time_limit = self.time_per_file();
        // Kattis's time limit is this many times that of the slowest accepted solution.
        let plain_millis = self.sets.iter().map(|set| set.plain_millis).max().unwrap_or(1);
        let multiplier = time_limit.as_millis() / u128::from(plain_millis);
        let mut yaml =
            format!("name: {}\nsource: {}\nlicense: unknown\n", handouts.title(), handouts.contest);
        yaml += &format!("limits:\n  memory: {MEMORY_MIB}\n  time_multiplier: {multiplier}\n");
        if is_scored {
            yaml += "type: scoring\ngrading:\n  show_test_data_groups: true\n";
        }
        let files = [
            ("problem.yaml", &yaml[..]),
            ("domjudge-problem.ini", &format!("timelimit = {}\n", time_limit.as_secs())),
            ("submissions/accepted/solution.py", handouts.solution),
            ("data/sample/1.in", handouts.sample_input),
            ("data/sample/1.ans", handouts.sample_output),
        ];
        files.map(|(name, text)| (name.to_owned(), text.into())).to_vec()
    }

    /// Each path begins with `start`.
    fn core_files(&self, set: TestSet, start: &str) -> Result<Files> {
        let mut files = Files::new();
        for (core_file, number) in self.problem.core(set).into_iter().zip(1..) {
            // Judges run files in order of name, so the number keeps the smallest first.
            let stem = format!("{start}{number:02}-{}", core_file.name);
            let input = file_of(&self.problem.generate_core(core_file, self.seed));
            files.push((format!("{stem}.ans"), self.problem.answers(input.as_bytes())?));
            files.push((format!("{stem}.in"), input.into()));
            let description = format!("{}; catches {}\n", core_file.about, core_file.catches);
            files.push((format!("{stem}.desc"), description.into()));
        }
        Ok(files)
    }

    /// `remark` goes at the head of the limits.
    fn statement(&self, remark: &str) -> String {
        let whole = self.problem.handouts().statement;
        let statement = whole.split(HINTS_HEADING).next().unwrap_or(whole);
        let mut remark = remark.to_owned();
        if self.sets.len() < self.problem.sets().len() {
            remark += &format!(" Only test set {} is used here.", self.last_set().number);
        }
        statement.replacen("\n## Limits\n", &format!("\n## Limits\n\n{}\n", remark.trim()), 1)
    }

    fn last_set(&self) -> TestSet {
        *self.sets.last().expect("every package has a test set")
    }

    /// An online judge knows only limits for whole files.
    fn time_per_file(&self) -> Duration {
        match self.problem.time_limit() {
            TimeLimit::PerFile(time) => time,
            TimeLimit::PerCase(time) => time * self.last_set().max_cases as u32,
        }
    }
}

fn validator_flags(set: TestSet) -> String {
    format!("input_validator_flags: --set {}\n", set.number)
}

/// Each file scores the group's points or 0, and the group takes the least of those.
fn all_or_nothing(points: u32) -> String {
    format!("on_reject: break\naccept_score: {points}\nrange: 0 {points}\ngrader_flags: min\n")
}
