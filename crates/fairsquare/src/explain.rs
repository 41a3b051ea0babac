//! The reason for an answer: the numbers at the two ends of the range, with their roots.

use std::fmt;

use crate::bound::to_str;
use crate::methods::rank::ranks;
use crate::{FairSquare, Range};

const SHOWN_AT_EACH_END: usize = 3;
/// In a number longer than this, long runs of zeros are counted, not printed.
const MAX_PLAIN_DIGITS: usize = 40;
/// Counting a shorter run would save little or no room.
const MIN_COUNTED_ZEROS: usize = 12;

/// The numbers at the two ends of a range. Displays as one line for each, with its root.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Explanation {
    /// The smallest few, in increasing order.
    pub first: Vec<FairSquare>,
    /// How many lie between `first` and `last`.
    pub between: u128,
    /// The largest few that are not in `first`, in increasing order.
    pub last: Vec<FairSquare>,
}

/// The reason for [`solve`](crate::solve)'s answer. Takes time linear in the bounds' digits.
///
/// ```
/// let reason = fairsquare::explain(&"1 10^14".parse()?);
/// assert_eq!(reason.first[2].to_string(), "9");
/// assert_eq!(reason.between, 33);
/// assert_eq!(reason.last[2].root().to_string(), "2001002");
/// assert!(reason.to_string().starts_with("1 = 1^2\n4 = 2^2\n9 = 3^2\n... 33 more ...\n"));
/// # Ok::<(), fairsquare::Fault>(())
/// ```
pub fn explain(range: &Range) -> Explanation {
    // Take ranks off both ends, and build only their numbers.
    let mut ranks = ranks(range);
    let mut first = Vec::new();
    while first.len() < SHOWN_AT_EACH_END
        && let Some(rank) = ranks.next()
    {
        first.push(FairSquare::at(rank));
    }
    let mut last = Vec::new();
    while last.len() < SHOWN_AT_EACH_END
        && let Some(rank) = ranks.next_back()
    {
        last.push(FairSquare::at(rank));
    }
    last.reverse();
    Explanation { first, between: ranks.end - ranks.start, last }
}

impl fmt::Display for Explanation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.first.is_empty() {
            return f.write_str("The range holds no fair and square number.");
        }
        let mut lines = Vec::new();
        for number in &self.first {
            lines.push(line(number));
        }
        if self.between > 0 {
            lines.push(format!("... {} more ...", self.between));
        }
        for number in &self.last {
            lines.push(line(number));
        }
        f.write_str(&lines.join("\n"))
    }
}

/// The text of `--explain`.
pub(crate) fn describe(range: &Range) -> String {
    let explanation = explain(range);
    if explanation.first.is_empty() { describe_empty(range) } else { explanation.to_string() }
}

fn describe_empty(range: &Range) -> String {
    // An empty range starts above 1, so some number comes before it.
    let next_rank = ranks(range).start;
    let before = line(&FairSquare::at(next_rank - 1));
    let after = line(&FairSquare::at(next_rank));
    format!(
        "The range lies strictly between two numbers that follow each other:\n{before}\n{after}"
    )
}

fn line(number: &FairSquare) -> String {
    format!("{} = {}^2", shorten(&number.digits), shorten(&number.root.to_text()))
}

/// Writes a long number in the form `1[49 zeros]2[49 zeros]1`.
fn shorten(digits: &[u8]) -> String {
    if digits.len() <= MAX_PLAIN_DIGITS {
        return to_str(digits).to_owned();
    }
    let mut text = String::with_capacity(MAX_PLAIN_DIGITS);
    for run in digits.chunk_by(|a, b| a == b) {
        if run[0] == b'0' && run.len() >= MIN_COUNTED_ZEROS {
            text += &format!("[{} zeros]", run.len());
        } else {
            text += to_str(run);
        }
    }
    text
}
