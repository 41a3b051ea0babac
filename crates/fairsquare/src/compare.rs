//! Compares texts of digits sixteen at a time.
//!
//! In both loops the last step overlaps the one before, so that no odd digits are left over.

use std::cmp::Ordering;

const STEP: usize = size_of::<u128>();

/// Where two equally long texts first differ, given that they agree before `from`.
#[inline(always)]
pub(crate) fn first_difference(a: &[u8], b: &[u8], mut from: usize) -> Option<usize> {
    let Some(last_step) = a.len().checked_sub(STEP) else {
        return (from..a.len()).find(|&place| a[place] != b[place]);
    };
    loop {
        from = from.min(last_step);
        let word =
            |text: &[u8]| text[from..].first_chunk().map(|&bytes| u128::from_le_bytes(bytes));
        let difference = word(a)? ^ word(b)?;
        if difference != 0 {
            return Some(from + difference.trailing_zeros() as usize / 8);
        } else if from == last_step {
            return None;
        }
        from += STEP;
    }
}

/// Compares `text` with the palindrome that starts as it does.
#[inline(always)]
pub(crate) fn compare_with_palindrome(text: &[u8]) -> Ordering {
    let len = text.len() / 2;
    let (left, right) = (&text[..len], &text[text.len() - len..]);
    let Some(last_step) = len.checked_sub(STEP) else {
        return right.iter().cmp(left.iter().rev());
    };
    let mut from = 0;
    loop {
        from = from.min(last_step);
        let forwards = right[from..].first_chunk().map(|&bytes| u128::from_be_bytes(bytes));
        let backwards = left[..len - from].last_chunk().map(|&bytes| u128::from_le_bytes(bytes));
        if from == last_step || forwards != backwards {
            return forwards.cmp(&backwards);
        }
        from += STEP;
    }
}
