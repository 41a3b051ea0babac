//! The fast reader for the usual layout: one record to a line, with single spaces.
//!
//! It keeps no line numbers and words no errors. On a surprise it gives up with `None`, and the
//! careful reader in `read.rs` takes the same text.

use gcj_io::fast::{Cursor, Span, measure_cases};

use crate::case::{CONTEST_CHESTS, MAX_KEY_TYPE, MAX_KEYS};
use crate::{KeyType, Trove};

pub(crate) fn measure(text: &[u8], max_cases: u64) -> Span {
    measure_cases(text, max_cases, |cursor| {
        let (_, chests) = read_sizes(cursor)?;
        // A line for the sizes, one for the hand, and one for each chest.
        Some(2 + chests as usize)
    })
}

pub(crate) fn read(text: &[u8], mut visit: impl FnMut(&Trove)) -> Option<()> {
    let mut cursor = Cursor::new(text);
    let mut trove = Trove::empty();
    while !cursor.rest.is_empty() {
        let (hand_size, chests) = read_sizes(&mut cursor)?;
        // Every case reuses the memory of the last.
        trove.locks.clear();
        trove.keys.clear();
        trove.ends.clear();
        read_keys(&mut cursor, hand_size, &mut trove)?;
        for _ in 0..chests {
            trove.locks.push(read_type(&mut cursor)?);
            let count = cursor.number(MAX_KEYS - trove.keys.len() as u32)?;
            read_keys(&mut cursor, count, &mut trove)?;
        }
        visit(&trove);
    }
    Some(())
}

/// Larger cases are left to the general path, which spreads even a few over the threads.
fn read_sizes(cursor: &mut Cursor) -> Option<(u32, u32)> {
    let hand_size = cursor.number(MAX_KEYS)?;
    let chests = cursor.number(CONTEST_CHESTS)?;
    cursor.line_end()?;
    if chests == 0 { None } else { Some((hand_size, chests)) }
}

#[inline(always)]
fn read_keys(cursor: &mut Cursor, count: u32, trove: &mut Trove) -> Option<()> {
    for _ in 0..count {
        trove.keys.push(read_type(cursor)?);
    }
    trove.end_keys();
    cursor.line_end()
}

#[inline(always)]
fn read_type(cursor: &mut Cursor) -> Option<KeyType> {
    let key = cursor.number(MAX_KEY_TYPE)?;
    if key == 0 { None } else { Some(key) }
}
