//! Inputs of growing size, in the slowest shapes known.

use gcj_judge::contests::{self, file_of};
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

pub struct Point {
    pub size: usize,
    /// How many inputs of that size `input` holds.
    pub cases: u64,
    pub input: String,
}

/// A board has one size, so here the file grows.
pub fn boards(problem: &str) -> Vec<Point> {
    let set = contests::named(problem).expect("the judge knows every problem").sets()[0];
    [100, 1_000, 10_000, 100_000]
        .map(|size| Point { size, cases: 1, input: crate::generate(problem, set, size) })
        .into()
}

pub fn lawns() -> Vec<Point> {
    let point = |side: usize| {
        let row = |row: usize| {
            (0..side)
                .map(|column| (1 + row % 100).min(1 + column % 100).to_string())
                .collect::<Vec<_>>()
                .join(" ")
                + "\n"
        };
        let input = format!("1\n{side} {side}\n{}", (0..side).map(row).collect::<String>());
        Point { size: side * side, cases: 1, input }
    };
    [10, 32, 100, 316, 1000].map(point).into()
}

/// Each bound is itself fair and square, (10^k + 1)², so that every digit has to be compared.
pub fn bounds() -> Vec<Point> {
    let point = |size: usize| {
        let zeros = "0".repeat(size / 2 - 2);
        Point { size, cases: 1, input: format!("1\n1 1{zeros}2{zeros}1\n") }
    };
    [100, 1_000, 10_000, 100_000, 1_000_000].map(point).into()
}

pub fn cycle_twice() -> Vec<Point> {
    walks(|step, chests, _| step % (chests / 2))
}

pub fn out_and_back() -> Vec<Point> {
    walks(|step, chests, _| step.min(chests - step))
}

pub fn random_walk() -> Vec<Point> {
    walks(|_, chests, rng| rng.random_range(0..chests / 2))
}

/// Shuffled one-key walks, where `type_at` gives the key held after each step. Small sizes get
/// many different cases, or the processor would learn the branches of one by heart.
fn walks(type_at: fn(usize, usize, &mut ChaCha8Rng) -> usize) -> Vec<Point> {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let mut case = |chests: usize| {
        let mut names: Vec<usize> = (1..=chests / 2 + 1).collect();
        names.shuffle(&mut rng);
        let walk: Vec<usize> =
            (0..=chests).map(|step| names[type_at(step, chests, &mut rng)]).collect();
        let mut lines: Vec<String> =
            walk.windows(2).map(|pair| format!("{} 1 {}\n", pair[0], pair[1])).collect();
        lines.shuffle(&mut rng);
        format!("1 {chests}\n{}\n{}", walk[0], lines.concat())
    };
    let point = |(size, cases)| Point {
        size,
        cases,
        input: file_of(&(0..cases).map(|_| case(size)).collect::<Vec<_>>()),
    };
    [(200, 100), (2_000, 10), (20_000, 1)].map(point).into()
}
