//! The fast reader for the usual layout.

use gcj_io::internal::fast::{Cursor, Span, measure_cases};

use crate::case::{CONTEST_CHESTS, MAX_KEY_TYPE, MAX_KEYS};
use crate::{KeyType, Trove};

pub(crate) fn measure(text: &[u8], max_cases: u64) -> Span {
    measure_cases(text, max_cases, |cursor| Some(2 + read_sizes(cursor)?.1 as usize))
}

pub(crate) fn read(text: &[u8], mut visit: impl FnMut(&Trove)) -> Option<()> {
    let mut cursor = Cursor::new(text);
    let mut trove = Trove::empty();
    while !cursor.rest.is_empty() {
        let (hand_size, chests) = read_sizes(&mut cursor)?;
        [&mut trove.locks, &mut trove.keys, &mut trove.ends].into_iter().for_each(Vec::clear);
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
    let (hand_size, chests) = (cursor.number(MAX_KEYS)?, cursor.number(CONTEST_CHESTS)?);
    cursor.line_end()?;
    (chests > 0).then_some((hand_size, chests))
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
    cursor.number(MAX_KEY_TYPE).filter(|&key| key > 0)
}
