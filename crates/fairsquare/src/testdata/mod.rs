//! Fair and Square's test sets.

mod core_files;
mod edge_samples;
mod families;
mod flawed;
mod roots;
mod simpler;

use gcj_testkit::handouts;
use gcj_testkit::lines::is_number;
use gcj_testkit::testdata::{
    AnyProblem, CoreGenerator, EdgeSample, Family, Flawed, Handouts, SetRules, TestData, TestSet,
    any,
};

use crate::read::{SET_2_MAX_EXPONENT, SET_3_MAX_CASES, SET_3_MAX_EXPONENT};
use crate::solver::MAX_CONTEST_CASES;
use crate::{BigUint, Method, Range, Solver};

/// Bounds go up to ten to this power.
type Exponent = usize;

/// This problem, as the judge lists it. A call that is not inlined lets other crates reuse the code
/// that is compiled here, which shortens a first build of the tests.
#[inline(never)]
pub fn any_problem() -> &'static dyn AnyProblem {
    any::<Solver>()
}

impl TestData for Solver {
    type Limits = Exponent;

    const HANDOUTS: Handouts = handouts!("Google Code Jam 2013", Some("C"));
    const SETS: &[SetRules<Exponent>] = &[
        SetRules { points: 10, max_cases: 100, plain_millis: 190, limits: 3 },
        SetRules {
            points: 35,
            max_cases: MAX_CONTEST_CASES as usize,
            plain_millis: 230,
            limits: SET_2_MAX_EXPONENT,
        },
        SetRules {
            points: 55,
            max_cases: SET_3_MAX_CASES as usize,
            plain_millis: 200,
            limits: SET_3_MAX_EXPONENT,
        },
    ];
    const FILES_PER_SET: usize = 20;
    const FAMILIES: &[Family<Self>] = families::ALL;
    const FLAWED: &[Flawed] = flawed::ALL;
    const EDGE_SAMPLES: &[EdgeSample] = edge_samples::ALL;
    const SECOND_METHOD: Method = Method::DigitSum;

    fn core(set: TestSet) -> Vec<CoreGenerator<Self>> {
        core_files::files(set)
    }

    fn fits(range: &Range, exponent: Exponent) -> bool {
        range.high() <= power_of_ten(exponent)
    }

    fn is_answer(text: &str) -> bool {
        is_number(text)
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
