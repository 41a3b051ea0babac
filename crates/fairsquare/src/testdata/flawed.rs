//! Solvers with one deliberate mistake each.

use std::collections::HashMap;

use gcj_testkit::flawed;
use gcj_testkit::testdata::Flawed;

use crate::{BigUint, Range, Solver};

pub(super) const ALL: &[Flawed] = flawed! {
    Solver;
    "float-roots" WrongAnswer float_roots;
    "forgets-212" WrongAnswer forgets_212;
    "eighty-two" WrongAnswer eighty_two;
    "counts-676" WrongAnswer |range| crate::solve(range) + count_of(range, "26");
    "counts-a-long-impostor" WrongAnswer |range| crate::solve(range) + count_of(range, "110091011");
    "table-lacks-an-entry" WrongAnswer |range| crate::solve(range) - count_of(range, "1102011");
    "forgets-nine-ones" WrongAnswer |range| crate::solve(range) - count_of(range, "111111111");
    "excludes-a" WrongAnswer |range| crate::solve(range) - count_at(&range.low());
    "excludes-b-of-61-digits" WrongAnswer excludes_b_of_61_digits;
    "roots-up-to-49-digits" WrongAnswer |range| capped(range, BigUint::from(10u8).pow(98));
    "saturates-at-32-bits" WrongAnswer |range| capped(range, u32::MAX.into());
    "saturates-at-128-bits" WrongAnswer |range| capped(range, u128::MAX.into());
    "compares-as-text" WrongAnswer compares_as_text;
    "excludes-b" WrongAnswer |range| crate::solve(range) - count_at(&range.high());
    "trusts-one-digit-roots" WrongAnswer trusts_one_digit_roots;
    "keeps-its-count" WrongAnswer keeps_its_count();
    "remembers-by-b" WrongAnswer remembers_by_b();
    reading_ahead:
    "table-to-the-first-b" WrongAnswer |range, all| capped(range, all[0].high());
    "table-to-the-last-b" WrongAnswer |range, all| capped(range, all[all.len() - 1].high());
    "table-from-the-first-a" WrongAnswer |range, all| starting_at(range, all[0].low());
};

/// Takes the bound through a double.
fn float_roots(range: &Range) -> u128 {
    let rounded = format!("{:.0}", range.high().to_string().parse::<f64>().unwrap());
    Range::from_text(&range.low().to_string(), &rounded).map_or(0, |range| crate::solve(&range))
}

fn forgets_212(range: &Range) -> u128 {
    let shaped = (1..25)
        .map(|half| BigUint::from(10u8).pow(half))
        .map(|power| (power.pow(2) * 2u8 + power + 2u8).pow(2));
    let inside = range.low()..=range.high();
    crate::solve(range) - shaped.filter(|square| inside.contains(square)).count() as u128
}

/// Goes wrong when rounding up the root of A = B gives it another digit.
fn eighty_two(range: &Range) -> u128 {
    let is_hit =
        range.low() == range.high() && (BigUint::from(82u8)..100u8.into()).contains(&range.low());
    if is_hit { 2 } else { crate::solve(range) }
}

/// 1 if the square of `root` is in the range, else 0.
fn count_of(range: &Range, root: &str) -> u128 {
    let square = root.parse::<BigUint>().unwrap().pow(2);
    (range.low()..=range.high()).contains(&square).into()
}

/// 1 if `number` is fair and square, else 0.
fn count_at(number: &BigUint) -> u128 {
    crate::solve(&Range::new(number, number).unwrap())
}

fn excludes_b_of_61_digits(range: &Range) -> u128 {
    let high = range.high();
    let missed = if high.to_string().len() == 61 { count_at(&high) } else { 0 };
    crate::solve(range) - missed
}

/// Knows no number above `cap`.
fn capped(range: &Range, cap: BigUint) -> u128 {
    Range::new(&range.low(), &range.high().min(cap)).map_or(0, |range| crate::solve(&range))
}

/// Takes a range such as 9 to 10 for an empty one.
fn compares_as_text(range: &Range) -> u128 {
    if range.low().to_string() > range.high().to_string() { 0 } else { crate::solve(range) }
}

/// Knows no number below `start`.
fn starting_at(range: &Range, start: BigUint) -> u128 {
    Range::new(&range.low().max(start), &range.high()).map_or(0, |range| crate::solve(&range))
}

/// Sees that a root of one digit is a palindrome, and never tests its square. So it counts 16 to 81.
fn trusts_one_digit_roots(range: &Range) -> u128 {
    let mut count = crate::solve(range);
    for root in ["4", "5", "6", "7", "8", "9"] {
        count += count_of(range, root);
    }
    count
}

/// Never sets its count back to 0 between cases.
fn keeps_its_count() -> impl FnMut(&Range) -> u128 {
    let mut count = 0;
    move |range| {
        count += crate::solve(range);
        count
    }
}

/// Reuses the answer of an earlier case with the same B, whatever its A was.
fn remembers_by_b() -> impl FnMut(&Range) -> u128 {
    let mut known = HashMap::new();
    move |range| *known.entry(range.high()).or_insert_with(|| crate::solve(range))
}
