//! Pieces that the problems make their simpler cases with.

use std::ops::Range;

/// Stretches to try cutting from a list: each half, then each quarter, and so on to each item.
/// For 3 items they are 0..2, 2..3, and then 0..1, 1..2, 2..3.
pub fn removals(len: usize) -> impl Iterator<Item = Range<usize>> {
    let mut stretches = Vec::new();
    let mut size = len;
    loop {
        size = size.div_ceil(2).max(1);
        for start in (0..len).step_by(size) {
            stretches.push(start..len.min(start + size));
        }
        if size == 1 {
            return stretches.into_iter();
        }
    }
}

/// A change to try.
pub type Edit<T> = Box<dyn Fn(&mut T)>;

/// What each edit makes of `original`, leaving out those that change nothing.
pub fn edited<T: Clone + PartialEq>(original: T, edits: Vec<Edit<T>>) -> impl Iterator<Item = T> {
    edits.into_iter().filter_map(move |edit| {
        let mut copy = original.clone();
        edit(&mut copy);
        if copy == original { None } else { Some(copy) }
    })
}
