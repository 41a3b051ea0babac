//! Reads the receipt that Blackboard writes for each attempt.
//!
//! The receipt of `Round 1_alee_attempt_DATE_B.py` is `Round 1_alee_attempt_DATE.txt`. Its first line
//! is "Name: Ann Lee (alee)" in the course's language, and always ends with the user name in brackets.
//!
//! Without a receipt, the user name is all that lies between the first `_` and the word for "attempt".
//! That is wrong if the assignment's title holds a `_`.

use std::collections::HashMap;

use gcj_testkit::lines::decoded;

use super::layouts::{Owner, System};
use crate::finding::listing::Entry;

/// This is far more than a first line.
const MAX_BYTES: u64 = 2000;

/// What all the paths of one attempt start with, up to the end of the date.
pub(super) fn attempt_of(owner: &Owner) -> Option<String> {
    let prefix = &owner.prefix;
    let attempt = prefix.strip_suffix('_').or(prefix.strip_suffix(".txt"))?;
    (owner.system == System::Blackboard).then(|| attempt.to_owned())
}

pub(super) fn is_receipt(owner: &Owner) -> bool {
    owner.system == System::Blackboard && owner.prefix.ends_with(".txt")
}

/// Gives each file the user name from its attempt's receipt. The number is its place in `entries`.
pub(super) fn take_user_names(owners: &mut [(usize, Owner)], entries: &[Entry]) {
    let mut user_names = HashMap::new();
    for (index, owner) in owners.iter().filter(|(_, owner)| is_receipt(owner)) {
        let receipt = decoded(&entries[*index].read_start(MAX_BYTES).unwrap_or_default());
        if let Some(name) = user_name(&String::from_utf8_lossy(&receipt)) {
            user_names.insert(attempt_of(owner), name.to_owned());
        }
    }
    for (_, owner) in owners {
        if let Some(name) = user_names.get(&attempt_of(owner)) {
            owner.name = name.clone();
            owner.id = Some(name.clone());
        }
    }
}

/// Chinese and Japanese have wide brackets.
fn user_name(receipt: &str) -> Option<&str> {
    let first_line = receipt.lines().next()?.trim_end();
    let (_, name) = first_line.strip_suffix([')', '）'])?.rsplit_once(['(', '（'])?;
    Some(name).filter(|name| !name.is_empty())
}
