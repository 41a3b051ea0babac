//! One end of a range, kept as text: converting a million digits costs far more than the answer.

use std::cmp::Ordering;
use std::fmt;

use gcj_io::Fault;
use num_bigint::BigUint;

/// A bound may be up to ten to this power.
pub(crate) const MAX_EXPONENT: usize = 1_000_000;
const MAX_DIGITS: usize = MAX_EXPONENT + 1;
/// A decimal digit holds less than this many bits.
const MAX_BITS_PER_DIGIT: u64 = 4;

/// A number from 1 to 10^[`MAX_EXPONENT`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Bound {
    /// ASCII, without leading zeros.
    pub digits: Vec<u8>,
}

impl Bound {
    /// Parses digits, or a power of ten written `10^100`, `1e100` or `1E+100`.
    pub fn parse(word: &[u8]) -> Result<Self, Fault> {
        let word = without_leading_zeros(word);
        let digit_count = word.iter().take_while(|byte| byte.is_ascii_digit()).count();
        let (number, suffix) = word.split_at(digit_count);

        // Each form is some digits and a count of zeros to follow: 25e3 is 25 and 3 zeros.
        let (mantissa, zeros) = match suffix {
            [] => (number, 0),
            [b'^', exponent @ ..] if number == b"10" => (&b"1"[..], parse_exponent(exponent)?),
            [b'e' | b'E', b'+', exponent @ ..] => (number, parse_exponent(exponent)?),
            [b'e' | b'E', exponent @ ..] => (number, parse_exponent(exponent)?),
            _ => return Err(out_of_range().hint_for_number(word)),
        };
        // Check the length first, so that a huge exponent allocates nothing.
        let len = mantissa.len().saturating_add(zeros);
        if mantissa.is_empty() || len > MAX_DIGITS {
            return Err(out_of_range());
        }

        let mut digits = mantissa.to_vec();
        digits.resize(len, b'0');
        let bound = Self { digits };
        if bound.exponent() > MAX_EXPONENT {
            return Err(out_of_range());
        }
        Ok(bound)
    }

    pub fn from_number(number: &BigUint) -> Result<Self, Fault> {
        // This spares converting a number that is far too large.
        if number.bits() > MAX_BITS_PER_DIGIT * MAX_EXPONENT as u64 {
            return Err(out_of_range());
        }
        Self::parse(number.to_string().as_bytes())
    }

    /// The least k with `self` ≤ 10^k: 3 for 999 and 1000, but 4 for 1001.
    pub fn exponent(&self) -> usize {
        let is_power_of_ten =
            self.digits[0] == b'1' && self.digits[1..].iter().all(|&digit| digit == b'0');
        if is_power_of_ten { self.digits.len() - 1 } else { self.digits.len() }
    }
}

impl Ord for Bound {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        // With no leading zeros, the longer number is the larger.
        if self.digits.len() != other.digits.len() {
            return self.digits.len().cmp(&other.digits.len());
        }
        self.digits.cmp(&other.digits)
    }
}

impl PartialOrd for Bound {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Bound {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(to_str(&self.digits))
    }
}

pub(crate) fn to_str(digits: &[u8]) -> &str {
    str::from_utf8(digits).expect("only digits are kept")
}

pub(crate) fn to_number(digits: &[u8]) -> BigUint {
    BigUint::parse_bytes(digits, 10).expect("only digits are kept")
}

fn parse_exponent(text: &[u8]) -> Result<usize, Fault> {
    // Rust's own parser would also take a sign.
    if !text.iter().all(u8::is_ascii_digit) {
        return Err(out_of_range());
    }
    String::from_utf8_lossy(text).parse().map_err(|_| out_of_range())
}

fn without_leading_zeros(digits: &[u8]) -> &[u8] {
    let zeros = digits.iter().take_while(|&&digit| digit == b'0').count();
    &digits[zeros..]
}

pub(crate) fn out_of_range() -> Fault {
    Fault::expected(format_args!("a whole number from 1 to 10^{MAX_EXPONENT}"))
}
