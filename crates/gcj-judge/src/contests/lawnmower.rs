//! Lawnmower's test sets and families.

use std::collections::BTreeSet;
use std::rc::Rc;

use lawnmower::{Height, Lawn, Solver};

use super::{Edit, Family, Rules, edited, removals};
use crate::contests::dice::Dice;

type Rows = Vec<Vec<Height>>;

#[derive(Clone, Copy)]
pub(super) struct Limits {
    side: usize,
    height: Height,
}

impl Rules for Solver {
    type Limits = Limits;

    const SETS: &[(u32, usize, Limits)] =
        &[(10, 100, Limits { side: 10, height: 2 }), (30, 100, Limits { side: 100, height: 100 })];
    const FILES_PER_SET: usize = 40;
    const FAMILIES: &[Family<Self>] = &[
        Family {
            name: "one-changed",
            share: 3,
            about: "mown lawns with one cell changed, often at an edge",
            make: one_changed,
        },
        Family {
            name: "mown",
            share: 1,
            about: "lawns that real passes leave",
            make: |dice, limits| lawn(&mown_of_any_shape(dice, limits)),
        },
        Family {
            name: "thin",
            share: 1,
            about: "one to three rows or columns, and many of the other",
            make: thin,
        },
        Family {
            name: "extremes",
            share: 1,
            about: "only the two lowest and the two highest heights",
            make: extremes,
        },
        Family { name: "uniform", share: 1, about: "random heights", make: uniform },
    ];

    fn core(_set: super::TestSet) -> Vec<super::Core<Self>> {
        Vec::new()
    }

    fn fits(lawn: &Lawn, limits: Limits) -> bool {
        lawn.row_count().max(lawn.column_count()) <= limits.side
            && lawn.rows().flatten().all(|height| (1..=limits.height).contains(height))
    }

    fn simpler(case: Lawn) -> impl Iterator<Item = Lawn> + 'static {
        let (row_count, column_count) = (case.row_count(), case.column_count());
        let heights: Rc<[Height]> =
            BTreeSet::from_iter(case.rows().flatten().copied()).into_iter().collect();
        let mut edits: Vec<Edit<Rows>> = Vec::new();
        let mut cuts: Vec<_> = removals(row_count)
            .map(|cut| (cut, true))
            .chain(removals(column_count).map(|cut| (cut, false)))
            .collect();
        cuts.sort_by_key(|(cut, _)| std::cmp::Reverse(cut.len()));
        for (cut, is_rows) in cuts {
            edits.push(Box::new(move |rows| match is_rows {
                true => drop(rows.drain(cut.clone())),
                false => rows.iter_mut().for_each(|row| drop(row.drain(cut.clone()))),
            }));
        }
        // Each height up to a limit becomes its rank, which keeps their order.
        for &limit in heights.iter().rev() {
            let heights = Rc::clone(&heights);
            edits.push(Box::new(move |rows| {
                for height in rows.iter_mut().flatten().filter(|height| **height <= limit) {
                    *height = heights.partition_point(|other| other <= height) as Height;
                }
            }));
        }
        for cell in 0..row_count * column_count {
            for lower in [|_| 1, |height: Height| height - 1] {
                edits.push(Box::new(move |rows| {
                    let height = &mut rows[cell / column_count][cell % column_count];
                    *height = lower(*height);
                }));
            }
        }
        let rows = case.rows().map(<[Height]>::to_vec).collect();
        edited(rows, edits).filter_map(|rows| Lawn::from_rows(&rows).ok())
    }
}

fn lawn(rows: &Rows) -> Lawn {
    Lawn::from_rows(rows).expect("the rows are equally long")
}

/// Few heights give many ties, and many give few.
fn some_heights(dice: &mut Dice, limits: Limits) -> Vec<Height> {
    let count = dice.pick(&[2, 3, 10, 100]);
    dice.shuffled(1..=limits.height).into_iter().take(count).collect()
}

fn mown(dice: &mut Dice, rows: usize, columns: usize, heights: &[Height]) -> Rows {
    let mut settings = |count| (0..count).map(|_| dice.pick(heights)).collect::<Vec<_>>();
    let (across, down) = (settings(rows), settings(columns));
    across.iter().map(|&row| down.iter().map(|&column| row.min(column)).collect()).collect()
}

fn mown_of_any_shape(dice: &mut Dice, limits: Limits) -> Rows {
    let (rows, columns, heights) =
        (dice.size(limits.side), dice.size(limits.side), some_heights(dice, limits));
    mown(dice, rows, columns, &heights)
}

fn change_one_cell(dice: &mut Dice, mut rows: Rows, limits: Limits) -> Lawn {
    let mut place = |len: usize| {
        let anywhere = dice.below(len);
        dice.pick(&[0, len - 1, anywhere, anywhere])
    };
    let (row, column) = (place(rows.len()), place(rows[0].len()));
    let (height, any) = (rows[row][column], dice.between(1..=limits.height.into()) as Height);
    rows[row][column] =
        dice.pick(&[height - 1, height - 1, height + 1, any]).clamp(1, limits.height);
    lawn(&rows)
}

fn one_changed(dice: &mut Dice, limits: Limits) -> Lawn {
    let rows = mown_of_any_shape(dice, limits);
    change_one_cell(dice, rows, limits)
}

fn thin(dice: &mut Dice, limits: Limits) -> Lawn {
    let sides = [dice.between(1..=3), dice.size(limits.side)];
    let (sides, heights) = (dice.shuffled(sides), some_heights(dice, limits));
    let rows = mown(dice, sides[0], sides[1], &heights);
    change_one_cell(dice, rows, limits)
}

fn extremes(dice: &mut Dice, limits: Limits) -> Lawn {
    let heights = dice.shuffled([1, 2, limits.height - 1, limits.height]);
    let (rows, columns, count) =
        (dice.size(limits.side), dice.size(limits.side), dice.between(1..=4));
    let rows = mown(dice, rows, columns, &heights[..count]);
    if dice.one_in(2) { lawn(&rows) } else { change_one_cell(dice, rows, limits) }
}

fn uniform(dice: &mut Dice, limits: Limits) -> Lawn {
    let (mut rows, heights) = (mown_of_any_shape(dice, limits), some_heights(dice, limits));
    rows.iter_mut().flatten().for_each(|height| *height = dice.pick(&heights));
    lawn(&rows)
}
