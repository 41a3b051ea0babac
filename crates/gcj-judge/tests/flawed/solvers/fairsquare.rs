//! Flawed solvers of fairsquare.

use fairsquare::{BigUint, Range};

use super::Flawed;

pub const ALL: &[Flawed] = flawed! {
    fairsquare "float-roots" "wrong answer" float_roots;
    fairsquare "forgets-212" "wrong answer" forgets_212;
    fairsquare "eighty-two" "wrong answer" eighty_two;
};

/// Takes the bound through a double.
fn float_roots(range: &Range) -> u128 {
    let rounded = format!("{:.0}", range.high().to_string().parse::<f64>().unwrap());
    Range::from_text(&range.low().to_string(), &rounded)
        .map_or(0, |range| fairsquare::solve(&range))
}

fn forgets_212(range: &Range) -> u128 {
    let shaped = (1..25)
        .map(|half| BigUint::from(10u8).pow(half))
        .map(|power| (power.pow(2) * 2u8 + power + 2u8).pow(2));
    let inside = range.low()..=range.high();
    fairsquare::solve(range) - shaped.filter(|square| inside.contains(square)).count() as u128
}

/// Goes wrong when rounding up the root of A = B gives it another digit.
fn eighty_two(range: &Range) -> u128 {
    let is_hit =
        range.low() == range.high() && (BigUint::from(82u8)..100u8.into()).contains(&range.low());
    if is_hit { 2 } else { fairsquare::solve(range) }
}
