//! Counts roots by binomials.
//!
//! The outer digits of a root use at least 2 of its budget of 9. That leaves no room for a pair
//! of 2s, so the inner part has at most three pairs of 1s and, if its length is odd, a middle digit.

/// The number of palindromes of `len` digits, leading zeros allowed, whose squared digits sum to
/// at most `budget`. Unless `len` is 0, `budget` must be at most 7.
#[inline(always)]
pub(crate) fn inner_parts(len: usize, budget: u8) -> u64 {
    match SHORT.get(len) {
        Some(counts) => counts.inner_parts[usize::from(budget)].into(),
        None => count_inner_parts(len, budget),
    }
}

/// The number of roots with at most `len` digits.
#[inline(always)]
pub(crate) fn roots_up_to(len: usize) -> u128 {
    SHORT.get(len).map_or_else(|| count_roots_up_to(len), |counts| counts.roots_up_to.into())
}

#[derive(Clone, Copy)]
struct Counts {
    inner_parts: [u32; 9],
    roots_up_to: u32,
}

/// The two formulas below, worked out at compile time for the contest's lengths.
static SHORT: [Counts; 52] = {
    let mut table = [Counts { inner_parts: [0; 9], roots_up_to: 0 }; 52];
    let mut index = 0;
    while index < table.len() * 9 {
        let (len, budget) = (index / 9, index % 9);
        table[len].inner_parts[budget] = count_inner_parts(len, budget as u8) as u32;
        table[len].roots_up_to = count_roots_up_to(len) as u32;
        index += 1;
    }
    table
};

const fn count_inner_parts(len: usize, budget: u8) -> u64 {
    let (mut count, mut pairs) = (0, 0);
    while 2 * pairs <= budget {
        let middles = if len % 2 == 1 { (budget - 2 * pairs).isqrt() + 1 } else { 1 };
        count += choose(len as u128 / 2, pairs as u128) * middles as u128;
        pairs += 1;
    }
    // At most 4·C(250,000, 3), which is below 2^54.
    count as u64
}

/// A root of 2m + 2 or 2m + 3 digits has m inner places, and C(m, k) ways to put k pairs of 1s
/// there. Summing C(m, k) over all m below n gives C(n, k + 1).
const fn count_roots_up_to(len: usize) -> u128 {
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
