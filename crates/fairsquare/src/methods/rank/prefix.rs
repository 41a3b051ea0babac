//! Finds the first place at which two texts differ.
//!
//! The plain way is the last loop below, but a processor cannot predict where that loop ends. So 16
//! bytes are first compared at once, as one integer. With 4 bytes for short, first byte first:
//!
//! ```text
//! a          '1' '0' '0' '2'
//! b          '1' '0' '2' '2'
//! a XOR b    00  00  02  00     the first byte is the integer's lowest
//! ```
//!
//! That integer has 17 trailing zero bits, which are 2 whole bytes. So the first 2 bytes match.

const CHUNK_BYTES: usize = size_of::<u128>();

/// How many bytes at the start of `a` and `b` are the same. The two must be equally long.
#[inline(always)]
pub(super) fn common_prefix_len(a: &[u8], b: &[u8]) -> usize {
    let mut len = 0;
    while let Some(a_chunk) = a[len..].first_chunk()
        && let Some(b_chunk) = b[len..].first_chunk()
    {
        let difference = u128::from_le_bytes(*a_chunk) ^ u128::from_le_bytes(*b_chunk);
        if difference != 0 {
            return len + (difference.trailing_zeros() / u8::BITS) as usize;
        }
        len += CHUNK_BYTES;
    }
    while len < a.len() && a[len] == b[len] {
        len += 1;
    }
    len
}
