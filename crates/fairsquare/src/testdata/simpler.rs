//! Ranges that are a little less than a given one: a smaller B, or the same B and a greater A.

use super::power_of_ten;
use crate::{BigUint, Range};

/// A and B, not yet known to be in order.
type Bounds = (BigUint, BigUint);

/// The greatest B − A of a range that is about one number: from one below it to one above.
const MAX_NARROW_WIDTH: u8 = 2;
/// A narrow range is tried at each of this many first numbers, which is all of them up to 10^14.
const FIRST_RANKS: usize = 40;
/// Later numbers are too many, so it is tried at this many between one power of two and the next.
const TRIES_PER_DOUBLING: usize = 8;

pub(super) fn ranges(range: &Range) -> impl Iterator<Item = Range> + use<> {
    let (low, high) = (range.low(), range.high());
    let mut candidates = Vec::new();
    if &high - &low <= MAX_NARROW_WIDTH.into() {
        candidates.extend(moved_down(&low, &high));
    }
    candidates.extend(shortened(&low, &high));
    candidates.extend(cut_at_numbers(range));
    candidates.extend(narrowed(&low, &high));
    let is_simpler = move |(a, b): &Bounds| *b < high || (*b == high && *a > low);
    candidates.into_iter().filter(is_simpler).filter_map(|(a, b)| Range::new(&a, &b).ok())
}

/// Faults cluster around the numbers, so try a narrow range at the same offset from smaller ones:
/// `484 485` gives `1 2`, `4 5`, `9 10` and `121 122`.
fn moved_down(low: &BigUint, high: &BigUint) -> Vec<Bounds> {
    let up_to_next =
        Range::new(&1u8.into(), &(high + 1u8)).expect("the contest's bounds are small");
    let nearest = crate::numbers(&up_to_next).next_back().expect("1 is fair and square").value();
    let mut candidates = Vec::new();
    for (rank, number) in crate::numbers(&up_to_next).enumerate() {
        if is_tried(rank) {
            let shift = &nearest - number.value();
            if shift < *low {
                candidates.push((low - &shift, high - &shift));
            }
        }
    }
    candidates
}

/// From rank 64 to 128 every 8th is tried, from 128 to 256 every 16th, and so on.
fn is_tried(rank: usize) -> bool {
    if rank < FIRST_RANKS {
        return true;
    }
    let power_below = rank.next_power_of_two() / 2;
    rank.is_multiple_of(power_below / TRIES_PER_DOUBLING)
}

/// Drops the last digits of both bounds.
fn shortened(low: &BigUint, high: &BigUint) -> Vec<Bounds> {
    let half_of_the_digits = high.to_string().len() / 2;
    let mut candidates = Vec::new();
    for dropped in [half_of_the_digits, 2, 1] {
        let divisor = power_of_ten(dropped);
        candidates.push(((low / &divisor).max(1u8.into()), high / &divisor));
    }
    candidates
}

/// Keeps one side of the range's first or middle number, with or without that number.
fn cut_at_numbers(range: &Range) -> Vec<Bounds> {
    let middle = crate::solve(range) as usize / 2;
    let mut candidates = Vec::new();
    for rank in [0, middle] {
        if let Some(number) = crate::numbers(range).nth(rank) {
            let cut = number.value();
            candidates.push((range.low(), &cut - 1u8));
            candidates.push((range.low(), cut.clone()));
            candidates.push((&cut + 1u8, range.high()));
            candidates.push((cut, range.high()));
        }
    }
    candidates
}

/// Moves either end in by halving steps, because a range can be far too wide to narrow one by one.
fn narrowed(low: &BigUint, high: &BigUint) -> Vec<Bounds> {
    let mut candidates = Vec::new();
    let mut step = high - low;
    while step > BigUint::ZERO {
        candidates.push((low.clone(), high - &step));
        candidates.push((low + &step, high.clone()));
        step /= 2u8;
    }
    candidates
}
