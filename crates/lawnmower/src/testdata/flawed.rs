//! Solvers with one deliberate mistake each.

use gcj_testkit::flawed;
use gcj_testkit::testdata::Flawed;

use crate::case::UNCUT;
use crate::read::MAX_CONTEST_SIDE;
use crate::{Lawn, Solver};

const MAX_SIDE: usize = MAX_CONTEST_SIDE as usize;

pub(super) const ALL: &[Flawed] = flawed! {
    Solver;
    "neighbours-only" WrongAnswer |lawn| looking(lawn, 1);
    "heights-below-100" Crash heights_below_100;
    "skips-row-77" WrongAnswer |lawn| checking(lawn, |row, _, _| row != 76);
    "skips-column-64" WrongAnswer |lawn| checking(lawn, |_, column, _| column != 63);
    "skips-height-99" WrongAnswer |lawn| checking(lawn, |_, _, height| height != 99);
    "skips-far-corner" WrongAnswer |lawn| checking(lawn, |row, column, _| (row, column) != (99, 99));
    "checks-a-square" WrongAnswer |lawn| checking(lawn, |_, column, _| column < lawn.row_count());
    "looks-98-cells-away" WrongAnswer |lawn| looking(lawn, 98);
    "refuses-one-long-row" WrongAnswer refuses_one_long_row;
    "stale-row-maxima" WrongAnswer stale_row_maxima();
    "stale-column-maxima" WrongAnswer stale_column_maxima();
    "mows-only-rows" WrongAnswer |lawn| with_maxima(lawn, &row_maxima(lawn), &[UNCUT; MAX_SIDE]);
    "mows-only-columns" WrongAnswer |lawn| with_maxima(lawn, &[UNCUT; MAX_SIDE], &column_maxima(lawn));
    reading_ahead:
    "shape-of-the-first-lawn" WrongAnswer |lawn, all| within_shape_of(lawn, &all[0]);
    "shape-of-the-last-lawn" WrongAnswer |lawn, all| within_shape_of(lawn, &all[all.len() - 1]);
    "heights-of-the-first-lawn" WrongAnswer |lawn, all| below_top_of(lawn, &all[0]);
    "heights-of-the-last-lawn" WrongAnswer |lawn, all| below_top_of(lawn, &all[all.len() - 1]);
};

fn yes_or_no(is_yes: bool) -> &'static str {
    if is_yes { "YES" } else { "NO" }
}

fn heights_below_100(lawn: &Lawn) -> &'static str {
    assert!(
        lawn.rows().flatten().all(|&height| height < 100),
        "the table of heights is one too short"
    );
    yes_or_no(crate::solve(lawn))
}

/// Whether a taller cell is at most `reach` away, both in this cell's row and in its column.
fn is_culprit(rows: &[&[u8]], row: usize, column: usize, reach: usize) -> bool {
    let near = |at: usize, len: usize| at.saturating_sub(reach)..len.min(at + reach + 1);
    let height = rows[row][column];
    near(row, rows.len()).any(|other| rows[other][column] > height)
        && near(column, rows[0].len()).any(|other| rows[row][other] > height)
}

/// Looks for taller cells only up to `reach` away.
fn looking(lawn: &Lawn, reach: usize) -> &'static str {
    let rows: Vec<&[u8]> = lawn.rows().collect();
    for row in 0..lawn.row_count() {
        if (0..lawn.column_count()).any(|column| is_culprit(&rows, row, column, reach)) {
            return "NO";
        }
    }
    "YES"
}

fn row_maxima(lawn: &Lawn) -> Vec<u8> {
    lawn.rows().map(|row| *row.iter().max().unwrap()).collect()
}

/// Checks only the cells whose row, column and height pass `is_checked`.
fn checking(lawn: &Lawn, is_checked: impl Fn(usize, usize, u8) -> bool) -> &'static str {
    checking_against(lawn, &row_maxima(lawn), is_checked)
}

fn checking_against(
    lawn: &Lawn,
    row_maxima: &[u8],
    is_checked: impl Fn(usize, usize, u8) -> bool,
) -> &'static str {
    for column in 0..lawn.column_count() {
        let column_max = lawn.rows().map(|heights| heights[column]).max().unwrap();
        for (row, heights) in lawn.rows().enumerate() {
            let height = heights[column];
            if height < column_max && height < row_maxima[row] && is_checked(row, column, height) {
                return "NO";
            }
        }
    }
    "YES"
}

fn refuses_one_long_row(lawn: &Lawn) -> &'static str {
    let is_one_long_row = lawn.row_count() == 1 && lawn.column_count() == 100;
    yes_or_no(!is_one_long_row && crate::solve(lawn))
}

/// Never clears the rows' maxima between cases.
fn stale_row_maxima() -> impl FnMut(&Lawn) -> &'static str {
    let mut maxima = [0; MAX_SIDE];
    move |lawn| {
        for (row, max) in row_maxima(lawn).into_iter().enumerate() {
            maxima[row] = maxima[row].max(max);
        }
        checking_against(lawn, &maxima, |_, _, _| true)
    }
}

fn column_maxima(lawn: &Lawn) -> Vec<u8> {
    let mut maxima = vec![0; lawn.column_count()];
    for heights in lawn.rows() {
        for (column, &height) in heights.iter().enumerate() {
            maxima[column] = maxima[column].max(height);
        }
    }
    maxima
}

/// Tests every cell against the given maxima, be they right or wrong.
fn with_maxima(lawn: &Lawn, row_maxima: &[u8], column_maxima: &[u8]) -> &'static str {
    for (row, heights) in lawn.rows().enumerate() {
        for (column, &height) in heights.iter().enumerate() {
            if height < row_maxima[row] && height < column_maxima[column] {
                return "NO";
            }
        }
    }
    "YES"
}

/// Never clears the columns' maxima between cases.
fn stale_column_maxima() -> impl FnMut(&Lawn) -> &'static str {
    let mut maxima = [0; MAX_SIDE];
    move |lawn| {
        for (column, max) in column_maxima(lawn).into_iter().enumerate() {
            maxima[column] = maxima[column].max(max);
        }
        with_maxima(lawn, &row_maxima(lawn), &maxima)
    }
}

/// Loops over as many rows and columns as `model` has.
fn within_shape_of(lawn: &Lawn, model: &Lawn) -> &'static str {
    checking(lawn, |row, column, _| row < model.row_count() && column < model.column_count())
}

/// Checks only the heights below the top of `model`. That would be right with the lawn's own top,
/// since no cell is taller than that.
fn below_top_of(lawn: &Lawn, model: &Lawn) -> &'static str {
    let top = row_maxima(model).into_iter().max().unwrap();
    checking(lawn, |_, _, height| height < top)
}
