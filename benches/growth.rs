//! Inputs of growing size, in shapes that are slow to answer.

use gcj_testkit::testdata::{TestData, any, file_of};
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
pub fn boards<P: TestData>() -> Vec<Point> {
    let set = any::<P>().sets()[0];
    [100, 1_000, 10_000, 100_000]
        .map(|size| Point { size, cases: 1, input: crate::generate::<P>(set, size) })
        .into()
}

/// Square lawns that can be mown, so that no method can stop early.
pub fn lawns() -> Vec<Point> {
    let setting = |line: usize| 1 + line % 100;
    let mut points = Vec::new();
    for side in [10, 32, 100, 316, 1000] {
        let mut input = format!("1\n{side} {side}\n");
        for row in 0..side {
            let heights: Vec<String> =
                (0..side).map(|column| setting(row).min(setting(column)).to_string()).collect();
            input += &(heights.join(" ") + "\n");
        }
        points.push(Point { size: side * side, cases: 1, input });
    }
    points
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

/// The slowest shape known. Chest 1 is empty and has to wait, and the only spare keys lie behind
/// all the chests that return their key, so every step searches past all of those.
pub fn hoard() -> Vec<Point> {
    let mut points = Vec::new();
    for size in [200, 2_000, 20_000] {
        let mut input = format!("1\n2 {size}\n1 2\n1 0\n");
        input += &"1 1 1\n".repeat(size - 3);
        input += &format!("1 {}{}\n", size - 1, " 1".repeat(size - 1));
        input += "2 0\n";
        points.push(Point { size, cases: 1, input });
    }
    points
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
