//! Lawnmower's kinds of random lawn.

use gcj_testkit::testdata::{Dice, Family};

use super::{Limits, Rows, lawn, mow};
use crate::{Height, Lawn, Solver};

pub(super) const ALL: &[Family<Solver>] = &[
    Family {
        name: "one-changed",
        share: 3,
        about: "mown lawns with one cell changed, often at an edge",
        catches: "a cell that is never checked",
        make: one_changed,
    },
    Family {
        name: "mown",
        share: 1,
        about: "lawns that real passes leave",
        catches: "refusing a lawn that is possible",
        make: |dice, limits| lawn(&mown_of_any_shape(dice, limits)),
    },
    Family {
        name: "thin",
        share: 1,
        about: "one to three rows or columns, and many of the other",
        catches: "N and M swapped",
        make: thin,
    },
    Family {
        name: "extremes",
        share: 1,
        about: "only the two lowest and the two highest heights",
        catches: "a table of heights that is one too short",
        make: extremes,
    },
    Family {
        name: "uniform",
        share: 1,
        about: "random heights",
        catches: "what the other families do not foresee",
        make: uniform,
    },
];

/// A lawn of any family.
pub(super) fn any(dice: &mut Dice, limits: Limits) -> Lawn {
    let family = &ALL[dice.below(ALL.len())];
    (family.make)(dice, limits)
}

/// Few heights give many ties, and many give few.
fn some_heights(dice: &mut Dice, limits: Limits) -> Vec<Height> {
    let count = dice.pick(&[2, 3, 10, 100]);
    dice.shuffled(1..=limits.height).into_iter().take(count).collect()
}

fn mown(dice: &mut Dice, rows: usize, columns: usize, heights: &[Height]) -> Rows {
    let mut settings = |count| (0..count).map(|_| dice.pick(heights)).collect::<Vec<_>>();
    let row_settings = settings(rows);
    let column_settings = settings(columns);
    mow(&row_settings, &column_settings)
}

fn mown_of_any_shape(dice: &mut Dice, limits: Limits) -> Rows {
    let rows = dice.size(limits.side);
    let columns = dice.size(limits.side);
    let heights = some_heights(dice, limits);
    mown(dice, rows, columns, &heights)
}

fn change_one_cell(dice: &mut Dice, mut rows: Rows, limits: Limits) -> Lawn {
    let mut place = |len: usize| {
        let anywhere = dice.below(len);
        dice.pick(&[0, len - 1, anywhere, anywhere])
    };
    let (row, column) = (place(rows.len()), place(rows[0].len()));
    let height = rows[row][column];
    let any = dice.between(1..=limits.height.into()) as Height;
    // One lower is listed twice, because it is the change most likely to turn YES into NO.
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
    let sides = dice.shuffled(sides);
    let heights = some_heights(dice, limits);
    let rows = mown(dice, sides[0], sides[1], &heights);
    change_one_cell(dice, rows, limits)
}

fn extremes(dice: &mut Dice, limits: Limits) -> Lawn {
    let heights = dice.shuffled([1, 2, limits.height - 1, limits.height]);
    let rows = dice.size(limits.side);
    let columns = dice.size(limits.side);
    let count = dice.between(1..=heights.len());
    let rows = mown(dice, rows, columns, &heights[..count]);
    if dice.one_in(2) { lawn(&rows) } else { change_one_cell(dice, rows, limits) }
}

fn uniform(dice: &mut Dice, limits: Limits) -> Lawn {
    let mut rows = mown_of_any_shape(dice, limits);
    let heights = some_heights(dice, limits);
    for height in rows.iter_mut().flatten() {
        *height = dice.pick(&heights);
    }
    lawn(&rows)
}
