//! What Fair and Square's core covers, found by squaring roots and reading the digits.

use std::collections::HashSet;

use fairsquare::BigUint;
use gcj_testkit::testdata::checks::{SEEDS, core_cases};

use crate::PROBLEM;

fn ranges(set: usize, seed: u64) -> Vec<(BigUint, BigUint)> {
    let mut ranges = Vec::new();
    for case in core_cases(PROBLEM, set, seed) {
        let (low, high) = case.trim().split_once(' ').unwrap();
        ranges.push((low.parse().unwrap(), high.parse().unwrap()));
    }
    ranges
}

fn is_palindrome(number: &impl ToString) -> bool {
    let text = number.to_string();
    text.bytes().eq(text.bytes().rev())
}

/// The roots of the palindromic squares that stand as both A and B.
fn single_roots(set: usize, seed: u64) -> Vec<BigUint> {
    let mut roots = Vec::new();
    for (low, high) in ranges(set, seed) {
        if low == high && is_palindrome(&low) && low.sqrt().pow(2) == low {
            roots.push(low.sqrt());
        }
    }
    roots
}

#[test]
fn each_small_number_is_a_and_b_and_one_off() {
    // Every palindrome of up to 7 digits is a first half and its mirror image.
    let mut numbers: Vec<u64> = Vec::new();
    for half in 1..10_000 {
        let half = half.to_string();
        let mirror: String = half.chars().rev().collect();
        for second_half in [&mirror, &mirror[1..]] {
            let root: u64 = format!("{half}{second_half}").parse().unwrap();
            if root < 10_000_000 && is_palindrome(&(root * root)) {
                numbers.push(root * root);
            }
        }
    }
    numbers.sort_unstable();
    assert_eq!(numbers.len(), 39);
    for (set, count) in [(1, 5), (2, 39), (3, 39)] {
        for seed in SEEDS {
            let (lows, highs): (HashSet<_>, HashSet<_>) = ranges(set, seed).into_iter().unzip();
            for &number in &numbers[..count] {
                for bound in [(number - 1).max(1), number, number + 1].map(BigUint::from) {
                    assert!(lows.contains(&bound) && highs.contains(&bound), "set {set}: {bound}");
                }
            }
        }
    }
}

#[test]
fn each_shape_of_root_is_there_for_every_length() {
    // A shape is a root without its zeros.
    let even_shapes = ["11", "1111", "111111", "11111111", "22"];
    let odd_shapes = ["111", "11111", "1111111", "111111111", "121", "11211", "212"];
    for (set, max_len) in [(2, 7), (3, 50)] {
        for seed in SEEDS {
            let mut found = HashSet::new();
            for root in single_roots(set, seed) {
                let text = root.to_string();
                found.insert((text.len(), text.replace('0', "")));
            }
            for len in 2..=max_len {
                let mut shapes = even_shapes.to_vec();
                if len % 2 == 1 {
                    shapes.extend(odd_shapes);
                }
                for shape in shapes.into_iter().filter(|shape| shape.len() <= len) {
                    assert!(found.contains(&(len, shape.to_owned())), "{shape} in {len} digits");
                }
            }
        }
    }
}

#[test]
fn both_ends_are_at_different_numbers_for_every_length() {
    let is_fair_and_square = |number: &BigUint| {
        is_palindrome(number) && is_palindrome(&number.sqrt()) && number.sqrt().pow(2) == *number
    };
    for (set, max_digits) in [(1, 3), (2, 13), (3, 99)] {
        for seed in SEEDS {
            let mut lengths = HashSet::new();
            for (low, high) in ranges(set, seed) {
                if low < high && is_fair_and_square(&low) && is_fair_and_square(&high) {
                    lengths.insert((low.to_string().len(), high.to_string().len()));
                }
            }
            for digits in (1..=max_digits).step_by(2) {
                assert!(lengths.contains(&(digits, digits)), "set {set}: {digits} digits");
            }
        }
    }
}

#[test]
fn palindromic_squares_of_other_roots_reach_each_limit() {
    for (set, longest) in [(1, 2), (2, 7), (3, 49)] {
        for seed in SEEDS {
            let mut roots = single_roots(set, seed);
            roots.retain(|root| !is_palindrome(root));
            assert!(roots.contains(&26u8.into()), "set {set}");
            assert!(roots.iter().any(|root| root.to_string().len() == longest), "set {set}");
        }
    }
}
