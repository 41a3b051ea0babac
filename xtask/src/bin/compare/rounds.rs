//! Turns the rounds of one benchmark into a verdict.
//!
//! In a round both sides run, one right after the other, so a slow spell of the machine mostly hits
//! both and leaves their ratio alone. The few rounds that it splits end up at the two ends of the
//! sorted ratios, and are dropped. There is a verdict only if the rest agree. With ten rounds:
//!
//! ```text
//! dropped  kept                                     dropped  verdict
//! 0.71     1.12 1.14 1.14 1.15 1.15 1.16 1.17 1.19  1.60     slower: all are above 1.07
//! 0.66     0.98 0.99 1.00 1.00 1.00 1.01 1.01 1.03  1.42     no change: all are within 7% of 1
//! 0.70     0.81 0.99 1.00 1.02 1.04 1.09 1.20 1.31  1.55     cannot tell
//! ```

/// A change moves the untouched methods in memory. That was seen to shift their times by up to 6%,
/// however many rounds are run.
const TOLERANCE: f64 = 1.07;

/// The nanoseconds of one call, on each side.
#[derive(Clone, Copy)]
pub struct Round {
    pub base: f64,
    pub working_tree: f64,
}

impl Round {
    pub fn ratio(self) -> f64 {
        self.working_tree / self.base
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    Faster,
    Slower,
    NoChange,
    /// The ratios that were kept lie between these two.
    Unclear {
        lowest: f64,
        highest: f64,
    },
}

/// The rounds of one benchmark, sorted by their ratios.
#[derive(Default)]
pub struct Rounds(Vec<Round>);

impl Rounds {
    pub fn add(&mut self, round: Round) {
        self.0.push(round);
        self.0.sort_by(|a, b| a.ratio().total_cmp(&b.ratio()));
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    /// The round with the median ratio.
    pub fn typical(&self) -> Round {
        self.0[self.count() / 2]
    }

    pub fn verdict(&self) -> Verdict {
        // Each round falls below the true median like the toss of a coin. So 19 times in 20, at most
        // n/2 + √n of the n rounds fall on one side, and the true median is among those kept.
        let count = self.count() as f64;
        let dropped = (count / 2.0 - count.sqrt()).max(0.0) as usize;
        let lowest = self.0[dropped].ratio();
        let highest = self.0[self.count() - 1 - dropped].ratio();
        if lowest > TOLERANCE {
            Verdict::Slower
        } else if highest < 1.0 / TOLERANCE {
            Verdict::Faster
        } else if lowest >= 1.0 / TOLERANCE && highest <= TOLERANCE {
            Verdict::NoChange
        } else {
            Verdict::Unclear { lowest, highest }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_verdict_needs_all_but_the_extreme_rounds_to_agree() {
        for (ratios, verdict) in [
            ([1.60, 1.12, 1.14, 1.14, 1.15, 0.71, 1.15, 1.16, 1.17, 1.19], Verdict::Slower),
            ([0.50, 0.80, 0.81, 0.82, 0.82, 0.83, 0.84, 0.85, 0.92, 1.30], Verdict::Faster),
            ([0.66, 0.98, 0.99, 1.00, 1.00, 1.00, 1.01, 1.01, 1.03, 1.42], Verdict::NoChange),
            ([1.06; 10], Verdict::NoChange),
            (
                [0.7, 0.8, 1.2, 1.2, 1.2, 1.2, 1.2, 1.2, 1.3, 1.5],
                Verdict::Unclear { lowest: 0.8, highest: 1.3 },
            ),
        ] {
            let mut rounds = Rounds::default();
            for ratio in ratios {
                rounds.add(Round { base: 1.0, working_tree: ratio });
            }
            assert_eq!(rounds.verdict(), verdict, "{ratios:?}");
        }
    }
}
