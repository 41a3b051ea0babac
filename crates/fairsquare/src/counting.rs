//! Counts roots by binomials.
//!
//! The outer digits of a root use at least 2 of its budget of 9. That leaves no room for a pair
//! of 2s, so the inner part has at most three pairs of 1s and, if its length is odd, a middle digit.

/// The number of palindromes of `len` digits, leading zeros allowed, whose squared digits sum to
/// at most `budget`. Unless `len` is 0, `budget` must be at most 7.
#[inline(always)]
pub(crate) fn inner_parts(len: usize, budget: u8) -> u64 {
    // A bound has a million digits at most, so the largest product is below 2^54.
    let places = len as u64 / 2;
    let two = places * places.saturating_sub(1) / 2;
    let ways_to_place = [1, places, two, two * places.saturating_sub(2) / 3];
    let middles = &MIDDLES[len % 2][usize::from(budget)];
    ways_to_place.iter().zip(middles).map(|(ways, &middles)| ways * u64::from(middles)).sum()
}

/// By parity of length, budget and pairs of 1s: the choices left for the middle.
const MIDDLES: [[[u8; 4]; 10]; 2] = {
    let mut middles = [[[0; 4]; 10]; 2];
    let mut index = 0;
    while index < 10 * 4 {
        let (budget, pairs) = (index / 4, index % 4);
        if 2 * pairs <= budget {
            middles[0][budget][pairs] = 1;
            middles[1][budget][pairs] = (budget - 2 * pairs).isqrt() as u8 + 1;
        }
        index += 1;
    }
    middles
};

/// The number of roots with at most `len` digits.
///
/// A root of 2m + 2 or 2m + 3 digits has m inner places, and C(m, k) ways to put k pairs of 1s
/// there. Summing C(m, k) over all m below n gives C(n, k + 1).
pub(crate) const fn roots_up_to(len: usize) -> u128 {
    if len == 0 {
        return 0;
    }
    let (even, odd) = (len as u128 / 2, (len as u128 - 1) / 2);
    // With no pair of 1s inside, the outer digits may be 2s as well.
    let of_even_length = 2 * even + choose(even, 2) + choose(even, 3) + choose(even, 4);
    let of_odd_length =
        (3 + 2) * odd + 3 * choose(odd, 2) + 2 * choose(odd, 3) + 2 * choose(odd, 4);
    3 + of_even_length + of_odd_length
}

const fn choose(n: u128, k: u128) -> u128 {
    match k {
        0 => 1,
        _ => choose(n, k - 1) * (n + 1).saturating_sub(k) / k,
    }
}
