//! The fast reader for the usual layout.

use gcj_io::usual::Cursor;

use crate::Range;
use crate::bound::{Bound, MOST_EXPONENT};

pub(crate) fn read(text: &[u8], mut visit: impl FnMut(&Range)) -> Option<()> {
    let mut cursor = Cursor::new(text);
    let mut range = Range { low: Bound { digits: Vec::new() }, high: Bound { digits: Vec::new() } };
    while !cursor.rest.is_empty() {
        read_bound(&mut cursor, &mut range.low)?;
        cursor.rest = cursor.rest.strip_prefix(b" ")?;
        read_bound(&mut cursor, &mut range.high)?;
        cursor.line_end()?;
        (range.low <= range.high).then(|| visit(&range))?;
    }
    Some(())
}

fn read_bound(cursor: &mut Cursor, bound: &mut Bound) -> Option<()> {
    let (digits, rest) = cursor.rest.split_at(memchr::memchr3(b' ', b'\r', b'\n', cursor.rest)?);
    cursor.rest = rest;
    bound.digits.clear();
    bound.digits.extend_from_slice(digits);
    let are_digits = digits.iter().fold(true, |all, byte| all & byte.is_ascii_digit());
    (are_digits && *digits.first()? != b'0' && digits.len() <= MOST_EXPONENT).then_some(())
}
