//! The reason for an answer, in the words that `--explain` prints.

use std::fmt;

use gcj_io::text::{counted, first_few};

use crate::{Explanation, KeyType, Step, Trove, Wait};

/// Of a longer order, only the two ends are shown, and the first steps at which a chest waits.
const MAX_SHOWN_STEPS: usize = 20;
const SHOWN_AT_START: usize = 5;
const SHOWN_AT_END: usize = 2;
const SHOWN_WAITS: usize = 4;
const MAX_LISTED: usize = 10;

/// The text of `--explain`, which also tells what is in hand.
pub(crate) fn describe(trove: &Trove, explanation: Explanation) -> String {
    match explanation {
        Explanation::Order(_) => format!("Start with {}.\n{explanation}", name_keys(trove.hand())),
        _ => explanation.to_string(),
    }
}

impl fmt::Display for Explanation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Order(steps) => f.write_str(describe_order(steps).trim_end()),
            Self::Short { key_type, keys, locks } => {
                let (locks, keys) = (counted(*locks, "lock"), counted(*keys, "key"));
                write!(f, "Type {key_type} has {locks}, but {keys} in all.")
            }
            Self::Unreachable { key_type, sealed } => match sealed[..] {
                [chest] => write!(
                    f,
                    "No key of type {key_type} can be reached: chest {chest} needs one, and holds them all."
                ),
                _ => write!(
                    f,
                    "No key of type {key_type} can be reached.\nEvery key that fits one of the chests {} lies inside one of them.",
                    first_few(sealed, MAX_LISTED)
                ),
            },
        }
    }
}

fn describe_order(steps: &[Step]) -> String {
    let mut text = String::new();
    let mut next = 0;
    for index in shown_steps(steps) {
        let step = &steps[index];
        if index > next {
            text += &format!("... {} ...\n", counted(index - next, "more step"));
        }
        next = index + 1;
        text += &format!(
            "{next}. Open chest {}: spend key {}, gain {}.\n",
            step.chest,
            step.spent,
            name_keys(&step.gained)
        );
        if let Some(Wait { chest, lock, stranded }) = step.wait {
            text += &format!(
                "   Chest {chest} must wait: after it no key {lock} could be reached, and chest {stranded} needs one.\n"
            );
        }
    }
    text
}

/// The indices of the steps to print, in order.
fn shown_steps(steps: &[Step]) -> Vec<usize> {
    let mut shown = Vec::new();
    let mut waits = 0;
    for (index, step) in steps.iter().enumerate() {
        if step.wait.is_some() {
            waits += 1;
        }
        let is_early_wait = step.wait.is_some() && waits <= SHOWN_WAITS;
        let is_at_an_end = index < SHOWN_AT_START || index + SHOWN_AT_END >= steps.len();
        if steps.len() <= MAX_SHOWN_STEPS || is_at_an_end || is_early_wait {
            shown.push(index);
        }
    }
    shown
}

pub(crate) fn name_keys(keys: &[KeyType]) -> String {
    match keys {
        [] => "nothing".to_owned(),
        [key] => format!("key {key}"),
        _ => format!("keys {}", first_few(keys, MAX_LISTED)),
    }
}
