//! Lawns that are a little less than a given one: fewer lines first, then lower grass.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::rc::Rc;

use gcj_testkit::testdata::{Edit, edited, removals};

use super::Rows;
use crate::{Height, Lawn};

pub(super) fn lawns(lawn: Lawn) -> impl Iterator<Item = Lawn> {
    let mut edits = cuts(&lawn);
    edits.extend(rankings(&lawn));
    edits.extend(lowerings(&lawn));
    let rows = lawn.rows().map(<[Height]>::to_vec).collect();
    edited(rows, edits).filter_map(|rows| Lawn::from_rows(&rows).ok())
}

/// Removes a stretch of rows or of columns, the longest stretches first.
fn cuts(lawn: &Lawn) -> Vec<Edit<Rows>> {
    let mut cuts: Vec<(usize, Edit<Rows>)> = Vec::new();
    for stretch in removals(lawn.row_count()) {
        let len = stretch.len();
        let remove_rows = move |rows: &mut Rows| {
            rows.drain(stretch.clone());
        };
        cuts.push((len, Box::new(remove_rows)));
    }
    for stretch in removals(lawn.column_count()) {
        let len = stretch.len();
        let remove_columns = move |rows: &mut Rows| {
            for row in rows {
                row.drain(stretch.clone());
            }
        };
        cuts.push((len, Box::new(remove_columns)));
    }
    cuts.sort_by_key(|&(len, _)| Reverse(len));
    cuts.into_iter().map(|(_, edit)| edit).collect()
}

/// Replaces each height up to a limit by its rank, which keeps their order.
/// With the limit 40, the heights 7, 40, 90 become 1, 2, 90.
fn rankings(lawn: &Lawn) -> Vec<Edit<Rows>> {
    let distinct: BTreeSet<Height> = lawn.rows().flatten().copied().collect();
    let sorted: Rc<[Height]> = distinct.into_iter().collect();
    let mut edits: Vec<Edit<Rows>> = Vec::new();
    for &limit in sorted.iter().rev() {
        let sorted = Rc::clone(&sorted);
        edits.push(Box::new(move |rows| {
            for height in rows.iter_mut().flatten() {
                if *height <= limit {
                    *height = sorted.partition_point(|other| other <= height) as Height;
                }
            }
        }));
    }
    edits
}

/// Lowers one cell to 1, or by 1.
fn lowerings(lawn: &Lawn) -> Vec<Edit<Rows>> {
    let mut edits: Vec<Edit<Rows>> = Vec::new();
    for row in 0..lawn.row_count() {
        for column in 0..lawn.column_count() {
            edits.push(Box::new(move |rows| rows[row][column] = 1));
            edits.push(Box::new(move |rows| rows[row][column] -= 1));
        }
    }
    edits
}
