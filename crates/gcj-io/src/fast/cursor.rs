//! Reads numbers in the usual layout.

/// A position in text of the usual layout.
pub struct Cursor<'a> {
    pub rest: &'a [u8],
}

impl<'a> Cursor<'a> {
    pub fn new(text: &'a [u8]) -> Self {
        Self { rest: text }
    }

    /// Reads a number up to `max`, and then one space if one follows. `max` must be below 10^8.
    #[inline(always)]
    pub fn number(&mut self, max: u32) -> Option<u32> {
        let (value, len) = match short_number(self.rest) {
            Some(number) => number,
            None => long_number(self.rest, max)?,
        };
        let has_space = *self.rest.get(len)? == b' ';
        self.rest = &self.rest[len + usize::from(has_space)..];
        if value <= max { Some(value) } else { None }
    }

    /// Reads LF or CRLF, which many programs print after a space.
    #[inline(always)]
    pub fn line_end(&mut self) -> Option<()> {
        self.rest = match self.rest {
            [b'\n', rest @ ..] | [b'\r', b'\n', rest @ ..] => rest,
            [b' ', b'\n', rest @ ..] | [b' ', b'\r', b'\n', rest @ ..] => rest,
            _ => return None,
        };
        Some(())
    }
}

/// [`long_number`] for one to three digits, without a loop whose end the processor would have to
/// guess. It treats four bytes as one integer. For the text `42 7`, first byte first, in hex:
///
/// ```text
/// bytes        34 32 20 37
/// values       04 02 10 07    XOR with '0' turns a digit into its value
/// non_digits   00 00 10 00    the first that is not zero gives the length, 2
/// aligned      00 00 04 02    the number is moved to the end: 0 hundreds, 4 tens, 2 ones
/// ```
#[inline(always)]
fn short_number(text: &[u8]) -> Option<(u32, usize)> {
    const ZEROS: u32 = u32::from_le_bytes([b'0'; 4]);
    const SIXES: u32 = u32::from_le_bytes([6; 4]);
    const HIGH_HALVES: u32 = u32::from_le_bytes([0xF0; 4]);

    let values = u32::from_le_bytes(*text.first_chunk()?) ^ ZEROS;
    // Only 0 to 9 stay below 16 both before and after adding 6.
    let non_digits = (values | values.wrapping_add(SIXES)) & HIGH_HALVES;
    let len = non_digits.trailing_zeros() / u8::BITS;
    if !(1..=3).contains(&len) {
        return None;
    }
    let aligned = values << (u32::BITS - len * u8::BITS);
    let [_, hundreds, tens, ones] = aligned.to_le_bytes().map(u32::from);
    Some((100 * hundreds + 10 * tens + ones, len as usize))
}

/// The value and length of the number that starts `text`, unless it is above `max`.
fn long_number(text: &[u8], max: u32) -> Option<(u32, usize)> {
    let mut value = 0;
    let mut len = 0;
    while len < text.len() && text[len].is_ascii_digit() {
        value = 10 * value + u32::from(text[len] - b'0');
        if value > max {
            return None;
        }
        len += 1;
    }
    if len > 0 { Some((value, len)) } else { None }
}
