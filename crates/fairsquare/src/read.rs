//! Reads a range.

use gcj_io::{Fault, Reader};

use crate::Range;
use crate::bound::{Bound, MAX_EXPONENT, out_of_range};

/// Room for every digit and an exponent.
const LONGEST_WORD: usize = MAX_EXPONENT + 32;

pub(crate) fn read(reader: &mut Reader) -> Result<Range, Fault> {
    let parse = |word: &[u8]| match word.len() {
        ..=LONGEST_WORD => Bound::parse(word),
        _ => Err(out_of_range()),
    };
    let (low, high) = reader.record("A and B", 2, "numbers", |record| {
        Ok((record.word(LONGEST_WORD, parse)?, record.word(LONGEST_WORD, parse)?))
    })?;
    let range = Range::from_bounds(low, high)?;

    // Test set 2 has more cases than set 3, and smaller bounds.
    let (exponent, when) =
        if reader.case_count() <= 1000 { (100, "") } else { (14, " in a file of over 1000 cases") };
    if reader.is_strict() && range.high.exponent() > exponent {
        let limit = format_args!("B <= 10^{exponent}{when}");
        return Err(Fault::expected(limit).found("a larger B").strict_only());
    }
    Ok(range)
}
