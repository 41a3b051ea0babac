//! Lawnmower's test sets.

mod core_files;
mod edge_samples;
mod families;
mod flawed;
mod simpler;
mod twins;

use gcj_testkit::handouts;
use gcj_testkit::testdata::{
    AnyProblem, CoreGenerator, EdgeSample, Family, Flawed, Handouts, SetRules, TestData, TestSet,
    any,
};

use crate::case::UNCUT;
use crate::read::MAX_CONTEST_SIDE;
use crate::solver::MAX_CONTEST_CASES;
use crate::{Height, Lawn, Method, Solver};

const MAX_CASES: usize = MAX_CONTEST_CASES as usize;

type Rows = Vec<Vec<Height>>;

#[derive(Clone, Copy)]
pub struct Limits {
    side: usize,
    height: Height,
}

/// This problem, as the judge lists it. A call that is not inlined lets other crates reuse the code
/// that is compiled here, which shortens a first build of the tests.
#[inline(never)]
pub fn any_problem() -> &'static dyn AnyProblem {
    any::<Solver>()
}

impl TestData for Solver {
    type Limits = Limits;

    const HANDOUTS: Handouts = handouts!("Google Code Jam 2013", Some("B"));
    const SETS: &[SetRules<Limits>] = &[
        SetRules {
            points: 10,
            max_cases: MAX_CASES,
            plain_millis: 100,
            limits: Limits { side: 10, height: 2 },
        },
        SetRules {
            points: 30,
            max_cases: MAX_CASES,
            plain_millis: 150,
            limits: Limits { side: MAX_CONTEST_SIDE as usize, height: UNCUT },
        },
    ];
    const FILES_PER_SET: usize = 40;
    const FAMILIES: &[Family<Self>] = families::ALL;
    const FLAWED: &[Flawed] = flawed::ALL;
    const EDGE_SAMPLES: &[EdgeSample] = edge_samples::ALL;
    const SECOND_METHOD: Method = Method::Cellwise;

    fn core(set: TestSet) -> Vec<CoreGenerator<Self>> {
        core_files::files(set)
    }

    fn fits(lawn: &Lawn, limits: Limits) -> bool {
        lawn.row_count().max(lawn.column_count()) <= limits.side
            && lawn.rows().flatten().all(|height| (1..=limits.height).contains(height))
    }

    fn is_answer(text: &str) -> bool {
        text == "yes" || text == "no"
    }

    fn simpler(lawn: Lawn) -> impl Iterator<Item = Lawn> + 'static {
        simpler::lawns(lawn)
    }
}

fn lawn(rows: &Rows) -> Lawn {
    Lawn::from_rows(rows).expect("the rows are equally long")
}

/// What is left after one pass over each row and each column, at these settings.
fn mow(row_settings: &[Height], column_settings: &[Height]) -> Rows {
    let mut rows = Rows::new();
    for &row_setting in row_settings {
        rows.push(column_settings.iter().map(|&setting| setting.min(row_setting)).collect());
    }
    rows
}
