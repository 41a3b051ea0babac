//! Fair and Square's kinds of random range.

use gcj_testkit::testdata::{Dice, Family};

use super::roots::{is_fair, square_of};
use super::{Exponent, power_of_ten, range};
use crate::{BigUint, Range, Solver};

pub(super) const ALL: &[Family<Solver>] = &[
    Family {
        name: "edges",
        share: 3,
        about: "bounds at and next to the numbers, with each shape of root",
        catches: "an end of the range that is left out",
        make: |dice, exponent| between(dice, exponent, fair_square),
    },
    Family {
        name: "longest",
        share: 1,
        about: "from a small bound to one of the largest",
        catches: "work that is done again for each case",
        make: longest,
    },
    Family {
        name: "single",
        share: 2,
        about: "A = B, at or next to a number, a square or a power of ten",
        catches: "an error that shows only when A = B",
        make: single,
    },
    Family {
        name: "near-misses",
        share: 1,
        about: "bounds at squares that are not fair, where rounded roots go wrong",
        catches: "a root that is rounded the wrong way",
        make: |dice, exponent| between(dice, exponent, other_square),
    },
    Family {
        name: "powers",
        share: 1,
        about: "bounds next to powers of ten, and next to their neighbours' squares",
        catches: "an error where the number of digits changes",
        make: |dice, exponent| between(dice, exponent, near_power),
    },
    Family {
        name: "uniform",
        share: 1,
        about: "random digits",
        catches: "numbers that overflow",
        make: |dice, exponent| between(dice, exponent, any_number),
    },
];

/// A range of any family.
pub(super) fn any(dice: &mut Dice, exponent: Exponent) -> Range {
    let family = &ALL[dice.below(ALL.len())];
    (family.make)(dice, exponent)
}

/// One less, the same, or one more.
fn nudged(dice: &mut Dice, number: BigUint) -> BigUint {
    number + dice.below(3) - 1u8
}

fn between(
    dice: &mut Dice,
    exponent: Exponent,
    landmark: fn(&mut Dice, Exponent) -> BigUint,
) -> Range {
    let [a, b] = [landmark(dice, exponent), landmark(dice, exponent)];
    range(nudged(dice, a), nudged(dice, b), exponent)
}

fn single(dice: &mut Dice, exponent: Exponent) -> Range {
    let landmark = dice.pick(&[fair_square, other_square, near_power])(dice, exponent);
    let bound = nudged(dice, landmark);
    range(bound.clone(), bound, exponent)
}

pub(super) fn longest(dice: &mut Dice, exponent: Exponent) -> Range {
    let digits = dice.below(exponent);
    let short_of_limit = random_digits(dice, digits, 9) - 1u8;
    range(dice.between(1..=10).into(), power_of_ten(exponent) - short_of_limit, exponent)
}

/// A number of `len` digits, none above `max_digit`, or 1 if `len` is 0.
fn random_digits(dice: &mut Dice, len: usize, max_digit: usize) -> BigUint {
    let max_first_digit = if len == 0 { 1 } else { max_digit };
    let mut number = BigUint::from(dice.between(1..=max_first_digit));
    for _ in 1..len {
        number = number * 10u8 + dice.between(0..=max_digit);
    }
    number
}

fn any_number(dice: &mut Dice, exponent: Exponent) -> BigUint {
    let len = dice.size(exponent);
    random_digits(dice, len, 9)
}

fn root_len(dice: &mut Dice, exponent: Exponent) -> usize {
    let len = dice.size(exponent.div_ceil(2));
    // Roots of odd and even length have different shapes, so even full-size files need both.
    (len - dice.below(2)).max(1)
}

/// Picks a shape first, so that the rare ones, such as 2…1…2, come up as often as the common.
fn fair_square(dice: &mut Dice, exponent: Exponent) -> BigUint {
    let len = root_len(dice, exponent);
    loop {
        let mut root = vec![0u8; len];
        root[len / 2] = if len % 2 == 1 { dice.below(4) as u8 } else { 0 };
        let ones = dice.below(4);
        for place in dice.shuffled(1..len / 2).into_iter().take(ones) {
            root[place] = 1;
            root[len - 1 - place] = 1;
        }
        root[0] = dice.pick(&[1, 1, 2, 3]);
        root[len - 1] = root[0];
        if is_fair(&root) {
            return square_of(&root);
        }
    }
}

/// The square of a palindrome that usually carries, or of a root that is no palindrome.
fn other_square(dice: &mut Dice, exponent: Exponent) -> BigUint {
    // Their squares are palindromes, though they are not.
    const IMPOSTORS: [u32; 7] = [26, 264, 307, 836, 2285, 2636, 22_865];
    let len = root_len(dice, exponent);
    let max_digit = dice.pick(&[1, 2, 9]);
    let mut root = random_digits(dice, len, max_digit).to_radix_be(10);
    match dice.below(4) {
        0 => return BigUint::from(dice.pick(&IMPOSTORS[..len.min(IMPOSTORS.len())])).pow(2),
        1 => {} // The root stays as it is, seldom a palindrome.
        _ => {
            for place in 0..len / 2 {
                root[len - 1 - place] = root[place];
            }
        }
    }
    square_of(&root)
}

fn near_power(dice: &mut Dice, exponent: Exponent) -> BigUint {
    if dice.one_in(2) {
        return power_of_ten(dice.size(exponent));
    }
    let power = power_of_ten(dice.size(exponent / 2));
    nudged(dice, power).pow(2)
}
