//! The ranges in each core file.

use gcj_testkit::testdata::{Dice, TestSet};

use crate::read::SET_2_MAX_EXPONENT;
use crate::testdata::roots::{Placing, Shape, impostors, is_palindrome};
use crate::testdata::{Exponent, families, power_of_ten, range};
use crate::{BigUint, Range};

/// Set 1's limit.
pub(super) const TINY: Exponent = 3;
/// Set 2's limit. Up to it there are 39 numbers, which solutions often keep in a table.
pub(super) const SMALL: Exponent = SET_2_MAX_EXPONENT;

pub(super) fn single(bound: &BigUint, exponent: Exponent) -> Range {
    range(bound.clone(), bound.clone(), exponent)
}

fn up_to(high: &BigUint, exponent: Exponent) -> Range {
    range(1u8.into(), high.clone(), exponent)
}

fn onwards_from(low: &BigUint, exponent: Exponent) -> Range {
    range(low.clone(), power_of_ten(exponent), exponent)
}

fn with_neighbours(number: &BigUint) -> [BigUint; 3] {
    [number - 1u8, number.clone(), number + 1u8]
}

/// Every range between two of `bounds`, or from one of them to itself.
fn between_any(bounds: &[BigUint], exponent: Exponent) -> Vec<Range> {
    let mut ranges = Vec::new();
    for (index, high) in bounds.iter().enumerate() {
        for low in &bounds[..=index] {
            ranges.push(range(low.clone(), high.clone(), exponent));
        }
    }
    ranges
}

fn numbers_up_to(exponent: Exponent) -> Vec<BigUint> {
    let all = onwards_from(&1u8.into(), exponent);
    crate::numbers(&all).map(|number| number.value()).collect()
}

/// A root of n digits has a square of at least 2n − 1.
fn max_root_len(exponent: Exponent) -> usize {
    exponent.div_ceil(2)
}

/// The 91 ranges up to 13 fit in one file of set 1.
pub(super) fn first_ranges() -> Vec<Range> {
    let bounds: Vec<BigUint> = (1..=13u8).map(BigUint::from).collect();
    between_any(&bounds, TINY)
}

/// The squares up to 1000, and their neighbours.
fn near_tiny_squares() -> Vec<BigUint> {
    let mut bounds = Vec::new();
    for root in 1..=1000u32.isqrt() {
        bounds.extend(with_neighbours(&(root * root).into()));
    }
    bounds
}

pub(super) fn at_tiny_squares() -> Vec<Range> {
    near_tiny_squares().iter().map(|bound| single(bound, TINY)).collect()
}

pub(super) fn up_to_tiny_squares() -> Vec<Range> {
    near_tiny_squares().iter().map(|bound| up_to(bound, TINY)).collect()
}

pub(super) fn from_tiny_squares() -> Vec<Range> {
    near_tiny_squares().iter().map(|bound| onwards_from(bound, TINY)).collect()
}

pub(super) fn at_tiny_palindromes() -> Vec<Range> {
    let palindromes = (11..1000).filter(|&number| is_palindrome(number));
    palindromes.map(|number| single(&number.into(), TINY)).collect()
}

pub(super) fn tiny() -> Vec<Range> {
    [
        first_ranges(),
        small_numbers(TINY),
        at_tiny_squares(),
        at_tiny_palindromes(),
        small_ends(TINY),
        up_to_tiny_squares(),
        from_tiny_squares(),
        powers(TINY),
    ]
    .concat()
}

pub(super) fn small_numbers(exponent: Exponent) -> Vec<Range> {
    let mut landmarks = numbers_up_to(exponent);
    landmarks.extend(impostors(max_root_len(exponent)));
    landmarks.sort();
    let mut ranges = Vec::new();
    for landmark in &landmarks {
        ranges.extend(between_any(&with_neighbours(landmark), exponent));
    }
    ranges
}

pub(super) fn small_ends(exponent: Exponent) -> Vec<Range> {
    let numbers = numbers_up_to(exponent);
    let mut ranges = Vec::new();
    for (index, high) in numbers.iter().enumerate() {
        for low in &numbers[..index] {
            ranges.push(range(low.clone(), high.clone(), exponent));
        }
        for bound in with_neighbours(high) {
            ranges.push(up_to(&bound, exponent));
            ranges.push(onwards_from(&bound, exponent));
        }
    }
    ranges
}

pub(super) fn other_roots(dice: &mut Dice, exponent: Exponent) -> Vec<Range> {
    let mut squares = impostors(max_root_len(exponent));
    for len in 1..=max_root_len(exponent) {
        for shape in Shape::barely_unfair(len) {
            squares.push(shape.square(dice, Placing::Random));
        }
        // The palindrome 99…9 carries everywhere, and 10…0 is a palindrome but for its zeros.
        squares.push((power_of_ten(len) - 1u8).pow(2));
        squares.push(power_of_ten(len).pow(2));
    }
    squares.sort();
    squares.iter().map(|square| single(square, exponent)).collect()
}

/// The ones go as far out and as far in as they can, where a loop over their places starts and ends.
pub(super) fn root_shapes(dice: &mut Dice, exponent: Exponent) -> Vec<Range> {
    let mut ranges = Vec::new();
    for len in 1..=max_root_len(exponent) {
        for shape in Shape::fair(len) {
            for placing in [Placing::Outermost, Placing::Innermost] {
                ranges.push(single(&shape.square(dice, placing), exponent));
            }
        }
    }
    ranges.dedup();
    ranges
}

pub(super) fn shape_ends(dice: &mut Dice, exponent: Exponent) -> Vec<Range> {
    let mut ranges = Vec::new();
    for len in 1..=max_root_len(exponent) {
        for shape in Shape::fair(len) {
            ranges.push(up_to(&shape.square(dice, Placing::Random), exponent));
            ranges.push(onwards_from(&shape.square(dice, Placing::Random), exponent));
        }
    }
    ranges
}

/// Every number has an odd count of digits.
pub(super) fn each_length(exponent: Exponent) -> Vec<Range> {
    let mut ranges = Vec::new();
    let mut previous_last = None;
    for digits in (1..=exponent).step_by(2) {
        let of_this_length = range(power_of_ten(digits - 1), power_of_ten(digits), exponent);
        let mut numbers = crate::numbers(&of_this_length);
        let first = numbers.next().expect("10…01 is a root").value();
        let last = numbers.next_back().expect("20…02 is another").value();
        ranges.extend(between_any(&with_neighbours(&first), exponent));
        ranges.extend(between_any(&with_neighbours(&last), exponent));
        for low in [first.clone(), &first + 1u8] {
            for high in [last.clone(), &last - 1u8] {
                ranges.push(range(low.clone(), high, exponent));
            }
        }
        // The gap between two lengths, with its ends and without them.
        if let Some(before) = previous_last {
            ranges.push(range(&before + 1u8, &first - 1u8, exponent));
            ranges.push(range(before, first, exponent));
        }
        previous_last = Some(last);
    }
    ranges
}

pub(super) fn powers(exponent: Exponent) -> Vec<Range> {
    /// Where integers overflow, floats (24) and doubles (53) start to round, and roots overflow.
    const BITS: [u32; 13] = [7, 8, 15, 16, 24, 31, 32, 53, 63, 64, 127, 128, 256];
    let mut ranges = Vec::new();
    for digits in 1..=exponent {
        let power = power_of_ten(digits);
        let nines = &power - 1u8;
        ranges.push(single(&power, exponent));
        ranges.push(range(nines.clone(), &power + 1u8, exponent));
        ranges.push(range(power_of_ten(digits - 1), nines.clone(), exponent));
        ranges.push(up_to(&nines, exponent));
        ranges.push(up_to(&power, exponent));
        // Compared as text, 9 comes after this B.
        ranges.push(range(9u8.into(), power.clone(), exponent));
        ranges.push(onwards_from(&power, exponent));
    }
    for bits in BITS {
        let power = BigUint::from(2u8).pow(bits);
        if power < power_of_ten(exponent) {
            for bound in with_neighbours(&power) {
                ranges.push(up_to(&bound, exponent));
                ranges.push(onwards_from(&bound, exponent));
            }
        }
    }
    ranges
}

/// Only the second range needs the whole table. A table that is built for the first range, for the
/// last, or for the one with the greatest A lacks 484 and all above it.
pub(super) fn widest_inside(exponent: Exponent) -> Vec<Range> {
    let only = |number: u8| single(&number.into(), exponent);
    vec![only(9), onwards_from(&1u8.into(), exponent), only(121), only(4)]
}

pub(super) fn mixed(dice: &mut Dice, exponent: Exponent, set: TestSet) -> Vec<Range> {
    /// Only the last file needs set 2's ten thousand cases.
    const MAX_CASES: usize = 1000;
    (0..set.max_cases.min(MAX_CASES)).map(|_| families::any(dice, exponent)).collect()
}

pub(super) fn largest(dice: &mut Dice, exponent: Exponent, set: TestSet) -> Vec<Range> {
    let mut ranges = vec![onwards_from(&1u8.into(), exponent)];
    while ranges.len() < set.max_cases {
        ranges.push(families::longest(dice, exponent));
    }
    ranges
}
