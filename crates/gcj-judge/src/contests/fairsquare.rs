//! Fair and Square's test sets and families.

use std::iter::successors;

use fairsquare::{BigUint, Range, Solver};

use super::{Family, Rules};
use crate::contests::dice::Dice;

/// Bounds go up to ten to this power.
type Exponent = usize;

impl Rules for Solver {
    type Limits = Exponent;

    const FOLDER: &str = "fair_and_square";
    const SETS: &[(u32, usize, Exponent)] = &[(10, 100, 3), (35, 10_000, 14), (55, 1000, 100)];
    const FILES_PER_SET: usize = 20;
    const FAMILIES: &[Family<Self>] = &[
        Family {
            name: "edges",
            share: 3,
            about: "bounds at and next to the numbers, with each shape of root",
            make: |dice, exponent| between(dice, exponent, fair_square),
        },
        Family {
            name: "longest",
            share: 1,
            about: "from a small bound to one of the largest",
            make: longest,
        },
        Family {
            name: "single",
            share: 2,
            about: "A = B, at or next to a number, a square or a power of ten",
            make: single,
        },
        Family {
            name: "near-misses",
            share: 1,
            about: "bounds at squares that are not fair, where rounded roots go wrong",
            make: |dice, exponent| between(dice, exponent, other_square),
        },
        Family {
            name: "powers",
            share: 1,
            about: "bounds next to powers of ten, and next to their neighbours' squares",
            make: |dice, exponent| between(dice, exponent, near_power),
        },
        Family {
            name: "uniform",
            share: 1,
            about: "random digits",
            make: |dice, exponent| between(dice, exponent, any_number),
        },
    ];

    fn core(_set: super::TestSet) -> Vec<super::Core<Self>> {
        Vec::new()
    }

    fn fits(range: &Range, exponent: Exponent) -> bool {
        range.high() <= power_of_ten(exponent)
    }

    /// Simpler is a smaller B, or the same B and a narrower range.
    fn simpler(range: Range) -> impl Iterator<Item = Range> + 'static {
        let (low, high) = (range.low(), range.high());
        let mut candidates =
            if &high - &low <= 2u8.into() { moved_down(&low, &high) } else { Vec::new() };
        for dropped in [high.to_string().len() / 2, 2, 1] {
            let divisor = power_of_ten(dropped);
            candidates.push(((&low / &divisor).max(1u8.into()), &high / &divisor));
        }
        let middle = fairsquare::solve(&range) as usize / 2;
        for number in
            [0, middle].into_iter().filter_map(|rank| fairsquare::numbers(&range).nth(rank))
        {
            let cut = number.value();
            candidates.extend([
                (low.clone(), &cut - 1u8),
                (low.clone(), cut.clone()),
                (&cut + 1u8, high.clone()),
                (cut, high.clone()),
            ]);
        }
        // Halving steps, because a range can be far too wide to narrow one by one.
        for step in successors(Some(&high - &low), |step| (step.bits() > 1).then(|| step >> 1)) {
            candidates.extend([(low.clone(), &high - &step), (&low + step, high.clone())]);
        }
        let is_simpler = move |(a, b): &(BigUint, BigUint)| *b < high || (*b == high && *a > low);
        candidates.into_iter().filter(is_simpler).filter_map(|(a, b)| Range::new(&a, &b).ok())
    }
}

/// Faults cluster around the numbers, so try a narrow range at the same offset from smaller ones.
fn moved_down(low: &BigUint, high: &BigUint) -> Vec<(BigUint, BigUint)> {
    let up_to_next =
        Range::new(&1u8.into(), &(high + 1u8)).expect("the contest's bounds are small");
    let nearest =
        fairsquare::numbers(&up_to_next).next_back().expect("1 is fair and square").value();
    let is_tried = |rank: usize| rank < 40 || rank.is_multiple_of(rank.next_power_of_two() / 16);
    let smaller = fairsquare::numbers(&up_to_next).enumerate().filter(|&(rank, _)| is_tried(rank));
    let shifts = smaller.map(|(_, number)| &nearest - number.value()).filter(|shift| shift < low);
    shifts.map(|shift| (low - &shift, high - shift)).collect()
}

fn power_of_ten(exponent: Exponent) -> BigUint {
    BigUint::from(10u8).pow(exponent as u32)
}

fn range(a: BigUint, b: BigUint, exponent: Exponent) -> Range {
    let [a, b] = [a, b].map(|bound| bound.clamp(1u8.into(), power_of_ten(exponent)));
    Range::new((&a).min(&b), (&a).max(&b)).expect("the bounds are in order")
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

fn longest(dice: &mut Dice, exponent: Exponent) -> Range {
    let digits = dice.below(exponent);
    let short_of_limit = random_digits(dice, digits, 9) - 1u8;
    range(dice.between(1..=10).into(), power_of_ten(exponent) - short_of_limit, exponent)
}

/// A number of `len` digits, none above `most`, or 1 if `len` is 0.
fn random_digits(dice: &mut Dice, len: usize, most: usize) -> BigUint {
    (1..len).fold(dice.between(1..=if len == 0 { 1 } else { most }).into(), |number: BigUint, _| {
        number * 10u8 + dice.between(0..=most)
    })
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
            (root[place], root[len - 1 - place]) = (1, 1);
        }
        root[0] = dice.pick(&[1, 1, 2, 3]);
        root[len - 1] = root[0];
        if root.iter().map(|digit| digit * digit).sum::<u8>() <= 9 {
            return BigUint::from_radix_be(&root, 10).expect("these are digits").pow(2);
        }
    }
}

/// The square of a palindrome that usually carries, or of a root that is no palindrome.
fn other_square(dice: &mut Dice, exponent: Exponent) -> BigUint {
    // Their squares are palindromes, though they are not.
    const IMPOSTORS: [u32; 7] = [26, 264, 307, 836, 2285, 2636, 22_865];
    let (len, most_digit) = (root_len(dice, exponent), dice.pick(&[1, 2, 9]));
    let mut root = random_digits(dice, len, most_digit).to_radix_be(10);
    match dice.below(4) {
        0 => return BigUint::from(dice.pick(&IMPOSTORS[..len.min(IMPOSTORS.len())])).pow(2),
        1 => {}
        _ => (0..len / 2).for_each(|place| root[len - 1 - place] = root[place]),
    }
    BigUint::from_radix_be(&root, 10).expect("these are digits").pow(2)
}

fn near_power(dice: &mut Dice, exponent: Exponent) -> BigUint {
    if dice.one_in(2) {
        return power_of_ten(dice.size(exponent));
    }
    let power = power_of_ten(dice.size(exponent / 2));
    nudged(dice, power).pow(2)
}
