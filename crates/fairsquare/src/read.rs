//! Reads a range.

use gcj_io::{Fault, Reader};

use crate::Range;
use crate::bound::{Bound, MAX_EXPONENT, out_of_range};

/// Room for every digit and an exponent.
const MAX_WORD_LEN: usize = MAX_EXPONENT + 32;

// The contest's limits. Test set 2 has more cases than set 3, and smaller bounds.
pub(crate) const SET_2_MAX_EXPONENT: usize = 14;
pub(crate) const SET_3_MAX_EXPONENT: usize = 100;
pub(crate) const SET_3_MAX_CASES: u64 = 1000;

pub(crate) fn read(reader: &mut Reader) -> Result<Range, Fault> {
    let (low, high) = reader.record("A and B", 2, "numbers", |record| {
        let low = record.word(MAX_WORD_LEN, parse_bound)?;
        let high = record.word(MAX_WORD_LEN, parse_bound)?;
        Ok((low, high))
    })?;
    let range = Range::from_bounds(low, high)?;
    if reader.is_strict() {
        check_contest_limit(&range, reader.case_count())?;
    }
    Ok(range)
}

fn parse_bound(word: &[u8]) -> Result<Bound, Fault> {
    if word.len() > MAX_WORD_LEN {
        return Err(out_of_range());
    }
    Bound::parse(word)
}

fn check_contest_limit(range: &Range, case_count: u64) -> Result<(), Fault> {
    let too_large = |limit: String| Fault::expected(limit).found("a larger B").strict_only();
    let exponent = range.high.exponent();
    if case_count > SET_3_MAX_CASES && exponent > SET_2_MAX_EXPONENT {
        return Err(too_large(format!(
            "B <= 10^{SET_2_MAX_EXPONENT} in a file of over {SET_3_MAX_CASES} cases"
        )));
    }
    if exponent > SET_3_MAX_EXPONENT {
        return Err(too_large(format!("B <= 10^{SET_3_MAX_EXPONENT}")));
    }
    Ok(())
}
