//! The reason for an answer.

use crate::methods::rank::ranks;
use crate::{FairSquare, Range, numbers};

const SHOWN_AT_EACH_END: usize = 3;
/// In a number longer than this, long runs of zeros are counted, not printed.
const MAX_PLAIN_DIGITS: usize = 40;
const SHORTEST_COUNTED_RUN: usize = 12;

/// The numbers at the two ends of a range.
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
pub fn explain(range: &Range) -> Explanation {
    let mut numbers = numbers(range);
    let first: Vec<_> = numbers.by_ref().take(SHOWN_AT_EACH_END).collect();
    let mut last: Vec<_> = numbers.rev().take(SHOWN_AT_EACH_END).collect();
    last.reverse();
    Explanation { between: crate::solve(range) - (first.len() + last.len()) as u128, first, last }
}

pub(crate) fn describe(range: &Range) -> String {
    let line = |number: &FairSquare| {
        format!("{} = {}^2\n", shorten(&number.digits), shorten(&number.root.to_text()))
    };
    let Explanation { first, between, last } = explain(range);
    if first.is_empty() {
        // The range starts above 1, so some number comes before it.
        let next = ranks(range).start;
        let [before, after] = [next - 1, next].map(|rank| line(&FairSquare::at(rank)));
        return format!(
            "The range lies strictly between two numbers that follow each other:\n{before}{after}"
        );
    }
    let gap = (between > 0).then(|| format!("... {between} more ...\n"));
    first.iter().map(line).chain(gap).chain(last.iter().map(line)).collect()
}

fn shorten(digits: &[u8]) -> String {
    let show = |run: &[u8]| match run.len() {
        len @ SHORTEST_COUNTED_RUN.. if run[0] == b'0' && digits.len() > MAX_PLAIN_DIGITS => {
            format!("[{len} zeros]")
        }
        _ => String::from_utf8_lossy(run).into_owned(),
    };
    digits.chunk_by(u8::eq).map(show).collect()
}
