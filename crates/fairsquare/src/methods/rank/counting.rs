//! Counts roots by binomials. C(n, k) is the number of ways to choose k things out of n.
//!
//! A root has a *budget* of 9, from which each digit takes its square. The two outer digits take at
//! least 2, which leaves no room for a pair of 2s. So the *inner part* between them is all 0s, but
//! for at most three mirrored pairs of 1s and, if its length is odd, a middle digit.
//!
//! The formulas are `const fn`s, so that the compiler can put them in a table. Rust allows `while`
//! in those, but not `for`.

/// What the squares of a root's digits may sum to.
pub(super) const BUDGET: u8 = 9;

/// The number of roots with at most `len` digits.
pub(crate) fn roots_up_to(len: usize) -> u128 {
    if len <= MAX_TABLE_LEN { TABLE.roots_up_to[len] } else { count_roots_up_to(len) }
}

/// The number of palindromes of `len` digits, leading zeros allowed, whose squared digits sum to
/// at most `budget`. Unless `len` is 0, `budget` must be too small for a pair of 2s.
pub(super) fn inner_parts(len: usize, budget: u8) -> u64 {
    if len <= MAX_TABLE_LEN {
        TABLE.inner_parts[len][usize::from(budget)]
    } else {
        count_inner_parts(len, budget)
    }
}

/// For 3 digits and a budget of 5 there are five: 000, 010 and 020 with no pair of 1s, and 101 and
/// 111 with one.
const fn count_inner_parts(len: usize, budget: u8) -> u64 {
    let places_for_pairs = len as u128 / 2;
    let mut count = 0;
    let mut pairs = 0;
    while 2 * pairs <= budget {
        // A middle digit is anything from 0 to the square root of what the pairs leave.
        let budget_left = budget - 2 * pairs;
        let middle_digits = if len % 2 == 1 { budget_left.isqrt() + 1 } else { 1 };
        count += choose(places_for_pairs, pairs as u128) * middle_digits as u128;
        pairs += 1;
    }
    // The longest root has under 250,000 places for pairs, so the count is below 2^54.
    count as u64
}

/// A root with m places for inner pairs has C(m, k) ways to put k pairs of 1s there. With k = 0 or
/// 1 its middle digit can be 0, 1 or 2, and with k = 2 or 3 only 0 or 1. Outer 2s leave room for
/// nothing but a middle 1. So the numbers of roots are:
///
/// ```text
/// length   outer 2s   outer 1s
/// 2m + 2      1         C(m, 0) +   C(m, 1) +   C(m, 2) +   C(m, 3)
/// 2m + 3      2       3·C(m, 0) + 3·C(m, 1) + 2·C(m, 2) + 2·C(m, 3)
/// ```
///
/// Adding up a row for m = 0 to n − 1 needs no loop: C(m, k) sums to C(n, k + 1).
/// For `len` = 4 that gives 3 roots of one digit, 2 + 3 of two or four, and 2 + 3 of three: 13.
const fn count_roots_up_to(len: usize) -> u128 {
    if len == 0 {
        return 0;
    }
    // The roots 1, 2 and 3.
    let mut count = 3;

    // The n lengths 2, 4, 6, …
    let n = len as u128 / 2;
    count += n;
    count += choose(n, 1) + choose(n, 2) + choose(n, 3) + choose(n, 4);

    // The n lengths 3, 5, 7, …
    let n = (len as u128 - 1) / 2;
    count += 2 * n;
    count += 3 * choose(n, 1) + 3 * choose(n, 2) + 2 * choose(n, 3) + 2 * choose(n, 4);
    count
}

const fn choose(n: u128, k: u128) -> u128 {
    if k > n {
        return 0;
    }
    let mut ways = 1;
    let mut chosen = 0;
    while chosen < k {
        // The division is exact, because the result is C(n, chosen + 1).
        ways = ways * (n - chosen) / (chosen + 1);
        chosen += 1;
    }
    ways
}

/// The contest's largest bound, 10^100, has 101 digits, like the square of a root of 51.
pub(crate) const MAX_TABLE_LEN: usize = 51;

/// Both formulas, by length, for the lengths that the contest needs.
struct Table {
    roots_up_to: [u128; MAX_TABLE_LEN + 1],
    /// By length, then by budget. The first digit has always taken some of the budget.
    inner_parts: [[u64; BUDGET as usize]; MAX_TABLE_LEN + 1],
}

/// This block runs at compile time. Each `_` is a length that the compiler takes from the type.
static TABLE: Table = {
    let mut table = Table { roots_up_to: [0; _], inner_parts: [[0; _]; _] };
    let mut len = 0;
    while len <= MAX_TABLE_LEN {
        table.roots_up_to[len] = count_roots_up_to(len);
        let mut budget = 0;
        while budget < BUDGET {
            table.inner_parts[len][budget as usize] = count_inner_parts(len, budget);
            budget += 1;
        }
        len += 1;
    }
    table
};
