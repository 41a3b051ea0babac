//! Fair and Square's test sets.

mod core;
mod families;
mod roots;
mod simpler;

use fairsquare::{BigUint, Range, Solver};

use super::{Core, Family, Handouts, Rules, TestSet};

/// Bounds go up to ten to this power.
type Exponent = usize;

impl Rules for Solver {
    type Limits = Exponent;

    const HANDOUTS: Handouts = handouts!("fairsquare", "Google Code Jam 2013");
    const FOLDER: &str = "fair_and_square";
    const SETS: &[(u32, usize, Exponent)] = &[(10, 100, 3), (35, 10_000, 14), (55, 1000, 100)];
    const FILES_PER_SET: usize = 20;
    const FAMILIES: &[Family<Self>] = families::ALL;

    fn core(set: TestSet) -> Vec<Core<Self>> {
        core::files(set)
    }

    fn fits(range: &Range, exponent: Exponent) -> bool {
        range.high() <= power_of_ten(exponent)
    }

    fn simpler(range: Range) -> impl Iterator<Item = Range> + 'static {
        simpler::ranges(&range)
    }
}

fn power_of_ten(exponent: Exponent) -> BigUint {
    BigUint::from(10u8).pow(exponent as u32)
}

/// The range between two bounds in either order, each moved inside the limits if it is outside.
fn range(a: BigUint, b: BigUint, exponent: Exponent) -> Range {
    let limit = power_of_ten(exponent);
    let a = a.clamp(1u8.into(), limit.clone());
    let b = b.clamp(1u8.into(), limit);
    let (low, high) = if a <= b { (a, b) } else { (b, a) };
    Range::new(&low, &high).expect("the bounds are in order")
}
