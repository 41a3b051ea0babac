//! Reads a trove.

use gcj_io::{Fault, Field, Reader, Record};

use crate::case::{
    CONTEST_CHESTS, CONTEST_KEY_TYPES, CONTEST_KEYS, MAX_CHESTS, MAX_KEY_TYPE, MAX_KEYS,
};
use crate::{KeyType, Trove};

// Each field has the range that we accept, then the contest's, which `--strict` enforces.
const HAND_SIZE: Field = Field::new("a number of keys", 0..=MAX_KEYS as u64, 1..=CONTEST_KEYS);
const KEYS_INSIDE: Field = Field::new("a number of keys", 0..=MAX_KEYS as u64, 0..=CONTEST_KEYS);
const CHESTS: Field =
    Field::new("a number of chests", 1..=MAX_CHESTS as u64, 1..=CONTEST_CHESTS as u64);
const KEY_TYPE: Field = Field::new("a key type", 1..=MAX_KEY_TYPE as u64, 1..=CONTEST_KEY_TYPES);

pub(crate) fn read(reader: &mut Reader) -> Result<Trove, Fault> {
    let (hand_size, chests) = reader.record("K and N", 2, "numbers", |record| {
        Ok((record.number(&HAND_SIZE)? as usize, record.number(&CHESTS)?))
    })?;
    let mut trove = Trove::empty();
    // An empty hand has no line to read.
    if hand_size > 0 {
        reader.record("the hand", hand_size, "keys", |record| {
            read_keys(record, hand_size, &mut trove)
        })?;
    }
    trove.end_keys();
    let max_keys = if reader.is_strict() { CONTEST_KEYS } else { MAX_KEYS.into() };
    for chest in 1..=chests {
        reader.record(format_args!("chest {chest}"), 2, "numbers", |record| {
            trove.locks.push(record.number(&KEY_TYPE)? as KeyType);
            let count = record.number(&KEYS_INSIDE)?;
            let total = trove.keys.len() as u64 + count;
            if total > max_keys {
                let fault = Fault::expected(format_args!("at most {max_keys} keys in the case"));
                let fault = fault.found(format_args!("{total} so far"));
                return Err(if total <= MAX_KEYS.into() { fault.strict_only() } else { fault });
            }
            record.lengthen(count as usize);
            read_keys(record, count as usize, &mut trove)
        })?;
        trove.end_keys();
    }
    Ok(trove)
}

fn read_keys(record: &mut Record, count: usize, trove: &mut Trove) -> Result<(), Fault> {
    for _ in 0..count {
        trove.keys.push(record.number(&KEY_TYPE)? as KeyType);
    }
    Ok(())
}
