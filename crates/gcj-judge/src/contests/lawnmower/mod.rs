//! Lawnmower's test sets.

mod core;
mod families;
mod simpler;
mod twins;

use lawnmower::{Height, Lawn, Solver};

use super::{Core, Family, Handouts, Rules, TestSet};

type Rows = Vec<Vec<Height>>;

#[derive(Clone, Copy)]
pub(super) struct Limits {
    side: usize,
    height: Height,
}

impl Rules for Solver {
    type Limits = Limits;

    const HANDOUTS: Handouts = handouts!("lawnmower", "Google Code Jam 2013");
    const SETS: &[(u32, usize, Limits)] =
        &[(10, 100, Limits { side: 10, height: 2 }), (30, 100, Limits { side: 100, height: 100 })];
    const FILES_PER_SET: usize = 40;
    const FAMILIES: &[Family<Self>] = families::ALL;

    fn core(set: TestSet) -> Vec<Core<Self>> {
        core::files(set)
    }

    fn fits(lawn: &Lawn, limits: Limits) -> bool {
        lawn.row_count().max(lawn.column_count()) <= limits.side
            && lawn.rows().flatten().all(|height| (1..=limits.height).contains(height))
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
