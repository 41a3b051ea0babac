//! The files that Fair and Square always runs. "A number" here is a fair and square one.
//!
//! Narrow ranges come first, because even a solution that walks from A to B gets through them. Wide
//! ones follow, because an error that a solution makes at both ends cancels in a narrow range.

use gcj_testkit::testdata::{CoreGenerator, Dice, TestSet};

use super::roots::{Placing, Shape, impostors, is_palindrome};
use super::{Exponent, families, power_of_ten, range};
use crate::read::SET_2_MAX_EXPONENT;
use crate::{BigUint, Range, Solver};

/// Set 1's limit.
const TINY: Exponent = 3;
/// Set 2's limit. Up to it there are 39 numbers, which solutions often keep in a table.
const SMALL: Exponent = SET_2_MAX_EXPONENT;

pub(super) fn files(set: TestSet) -> Vec<CoreGenerator<Solver>> {
    let mut files: Vec<CoreGenerator<Solver>> = vec![CoreGenerator {
        name: "smallest",
        about: "the one range 1 1",
        catches: "a wrong format, or forgetting 1",
        make: |_, _, _| vec![single(&1u8.into(), TINY)],
    }];
    files.extend(if set.number == 1 { tiny_files() } else { long_files() });
    files.push(CoreGenerator {
        name: "mixed",
        about: "ranges of every family",
        catches: "what the other files do not foresee",
        make: mixed,
    });
    files.push(CoreGenerator {
        name: "largest",
        about: "as many ranges as allowed, all nearly as wide as allowed",
        catches: "work that is done again for each case",
        make: largest,
    });
    files
}

fn tiny_files() -> Vec<CoreGenerator<Solver>> {
    vec![
        CoreGenerator {
            name: "first-ranges",
            about: "every range up to 13",
            catches: "an end of the range that is left out",
            make: |_, _, _| first_ranges(),
        },
        CoreGenerator {
            name: "small-numbers",
            about: "narrow ranges at each number and at 676",
            catches: "a table that lacks a number, or counts 676",
            make: |_, _, _| small_numbers(TINY),
        },
        CoreGenerator {
            name: "squares",
            about: "A = B at each square, and one off",
            catches: "counting every square",
            make: |_, _, _| at_tiny_squares(),
        },
        CoreGenerator {
            name: "palindromes",
            about: "A = B at each palindrome from 11",
            catches: "counting every palindrome",
            make: |_, _, _| at_tiny_palindromes(),
        },
        CoreGenerator {
            name: "small-ends",
            about: "each number as A and as B of a wide range, and one off",
            catches: "an end of the range that is left out",
            make: |_, _, _| small_ends(TINY),
        },
        CoreGenerator {
            name: "up-to-squares",
            about: "from 1 to each square, and one off",
            catches: "a root of B that is rounded the wrong way",
            make: |_, _, _| up_to_tiny_squares(),
        },
        CoreGenerator {
            name: "from-squares",
            about: "from each square, and one off, to 1000",
            catches: "a root of A that is rounded the wrong way",
            make: |_, _, _| from_tiny_squares(),
        },
        CoreGenerator {
            name: "powers",
            about: "bounds at powers of ten and of two",
            catches: "numbers that overflow, or are compared as text",
            make: |_, exponent, _| powers(exponent),
        },
    ]
}

fn long_files() -> Vec<CoreGenerator<Solver>> {
    vec![
        CoreGenerator {
            name: "tiny",
            about: "the core of set 1, in one file",
            catches: "a method that fails on the smallest bounds",
            make: |_, _, _| tiny(),
        },
        CoreGenerator {
            name: "small-numbers",
            about: "narrow ranges at the 39 small numbers, and at palindromic squares of other roots",
            catches: "a table that lacks a number, or counts 676",
            make: |_, _, _| small_numbers(SMALL),
        },
        CoreGenerator {
            name: "other-roots",
            about: "squares of roots that are no palindromes, or that only just carry",
            catches: "never checking the root, or allowing a carry",
            make: |dice, exponent, _| other_roots(dice, exponent),
        },
        CoreGenerator {
            name: "root-shapes",
            about: "A = B at each shape of root, for every length",
            catches: "a shape of root that is forgotten",
            make: |dice, exponent, _| root_shapes(dice, exponent),
        },
        CoreGenerator {
            name: "each-length",
            about: "both ends at the first and last numbers of every length, and one off",
            catches: "a length of root that is skipped",
            make: |_, exponent, _| each_length(exponent),
        },
        CoreGenerator {
            name: "small-ends",
            about: "the 39 small numbers as A and as B of wide ranges, and one off",
            catches: "an end of the range that is left out",
            make: |_, _, _| small_ends(SMALL),
        },
        CoreGenerator {
            name: "powers",
            about: "bounds at powers of ten, and where machine numbers overflow",
            catches: "numbers that overflow, or are compared as text",
            make: |_, exponent, _| powers(exponent),
        },
        CoreGenerator {
            name: "shape-ends",
            about: "each shape of root as A and as B of a wide range",
            catches: "a root that goes through a double",
            make: |dice, exponent, _| shape_ends(dice, exponent),
        },
    ]
}

fn single(bound: &BigUint, exponent: Exponent) -> Range {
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
fn first_ranges() -> Vec<Range> {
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

fn at_tiny_squares() -> Vec<Range> {
    near_tiny_squares().iter().map(|bound| single(bound, TINY)).collect()
}

fn up_to_tiny_squares() -> Vec<Range> {
    near_tiny_squares().iter().map(|bound| up_to(bound, TINY)).collect()
}

fn from_tiny_squares() -> Vec<Range> {
    near_tiny_squares().iter().map(|bound| onwards_from(bound, TINY)).collect()
}

fn at_tiny_palindromes() -> Vec<Range> {
    let palindromes = (11..1000).filter(|&number| is_palindrome(number));
    palindromes.map(|number| single(&number.into(), TINY)).collect()
}

fn tiny() -> Vec<Range> {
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

fn small_numbers(exponent: Exponent) -> Vec<Range> {
    let mut landmarks = numbers_up_to(exponent);
    landmarks.extend(impostors(max_root_len(exponent)));
    landmarks.sort();
    let mut ranges = Vec::new();
    for landmark in &landmarks {
        ranges.extend(between_any(&with_neighbours(landmark), exponent));
    }
    ranges
}

fn small_ends(exponent: Exponent) -> Vec<Range> {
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

fn other_roots(dice: &mut Dice, exponent: Exponent) -> Vec<Range> {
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
fn root_shapes(dice: &mut Dice, exponent: Exponent) -> Vec<Range> {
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

fn shape_ends(dice: &mut Dice, exponent: Exponent) -> Vec<Range> {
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
fn each_length(exponent: Exponent) -> Vec<Range> {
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

fn powers(exponent: Exponent) -> Vec<Range> {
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

fn mixed(dice: &mut Dice, exponent: Exponent, set: TestSet) -> Vec<Range> {
    /// Only the last file needs set 2's ten thousand cases.
    const MAX_CASES: usize = 1000;
    (0..set.max_cases.min(MAX_CASES)).map(|_| families::any(dice, exponent)).collect()
}

fn largest(dice: &mut Dice, exponent: Exponent, set: TestSet) -> Vec<Range> {
    let mut ranges = vec![onwards_from(&1u8.into(), exponent)];
    while ranges.len() < set.max_cases {
        ranges.push(families::longest(dice, exponent));
    }
    ranges
}
