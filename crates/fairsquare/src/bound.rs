//! One end of a range, kept as text: converting a million digits costs far more than the answer.

use std::cmp::Ordering;
use std::fmt;

use gcj_io::Fault;
use num_bigint::BigUint;

pub(crate) const MAX_EXPONENT: usize = 1_000_000;

/// A number from 1 to 10^1,000,000.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Bound {
    /// ASCII, without leading zeros.
    pub digits: Vec<u8>,
}

impl Bound {
    /// Parses digits, or a power of ten written `10^100`, `1e100` or `1E+100`.
    pub fn parse(word: &[u8]) -> Result<Self, Fault> {
        let word = without_leading_zeros(word);
        let (mantissa, suffix) =
            word.split_at(word.iter().take_while(|byte| byte.is_ascii_digit()).count());
        let (mantissa, exponent): (&[u8], &[u8]) = match (mantissa, suffix) {
            (_, []) => (mantissa, b"0"),
            (b"10", [b'^', exponent @ ..]) => (b"1", exponent),
            (_, [b'e' | b'E', b'+', exponent @ ..] | [b'e' | b'E', exponent @ ..]) => {
                (mantissa, exponent)
            }
            _ => return Err(out_of_range().hint_for_number(word)),
        };
        let zeros = (str::from_utf8(exponent).ok())
            .filter(|exponent| !exponent.starts_with('+'))
            .and_then(|exponent| exponent.parse::<usize>().ok())
            .filter(|&zeros| {
                !mantissa.is_empty() && mantissa.len().saturating_add(zeros) <= MAX_EXPONENT + 1
            })
            .ok_or_else(out_of_range)?;
        let mut digits = mantissa.to_vec();
        digits.resize(mantissa.len() + zeros, b'0');
        Some(Self { digits })
            .filter(|bound| bound.exponent() <= MAX_EXPONENT)
            .ok_or_else(out_of_range)
    }

    pub fn from_number(number: &BigUint) -> Result<Self, Fault> {
        // A digit takes under four bits. This spares converting a number that is far too large.
        if number.bits() > 4 * MAX_EXPONENT as u64 {
            return Err(out_of_range());
        }
        Self::parse(number.to_string().as_bytes())
    }

    /// The least k with `self` ≤ 10^k.
    pub fn exponent(&self) -> usize {
        let is_power_of_ten =
            self.digits[0] == b'1' && without_leading_zeros(&self.digits[1..]).is_empty();
        self.digits.len() - usize::from(is_power_of_ten)
    }
}

impl Ord for Bound {
    fn cmp(&self, other: &Self) -> Ordering {
        (self.digits.len(), &self.digits).cmp(&(other.digits.len(), &other.digits))
    }
}

impl PartialOrd for Bound {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Bound {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&String::from_utf8_lossy(&self.digits))
    }
}

pub(crate) fn to_number(digits: &[u8]) -> BigUint {
    BigUint::parse_bytes(digits, 10).expect("only digits are kept")
}

fn without_leading_zeros(digits: &[u8]) -> &[u8] {
    &digits[digits.iter().take_while(|&&digit| digit == b'0').count()..]
}

pub(crate) fn out_of_range() -> Fault {
    Fault::expected(format_args!("a whole number from 1 to 10^{MAX_EXPONENT}"))
}
