//! What a judged source scores, and which of two sources is the better one.

use std::time::Duration;

use gcj_judging::{Judgement, Verdict};

pub struct Score {
    /// One for each test set.
    pub verdicts: Vec<Verdict>,
    pub slowest: Duration,
    pub points: u32,
}

impl Score {
    pub fn of(judgement: &Judgement) -> Self {
        Self {
            verdicts: judgement.sets.iter().map(|result| result.verdict).collect(),
            slowest: judgement.sets.iter().map(|result| result.slowest).max().unwrap_or_default(),
            points: judgement.score(),
        }
    }

    /// With equal points, a source that builds is better, because its report has more to teach.
    pub fn is_better_than(&self, other: &Self) -> bool {
        let builds = |score: &Self| !score.verdicts.contains(&Verdict::CompileError);
        (self.points, builds(self)) > (other.points, builds(other))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use gcj_judging::Verdict::{Accepted, CompileError, WrongAnswer};

    fn score(verdicts: &[Verdict], points: u32) -> Score {
        Score { verdicts: verdicts.to_vec(), slowest: Duration::ZERO, points }
    }

    #[test]
    fn points_decide_first_and_then_whether_it_builds() {
        let worst_first =
            [score(&[CompileError], 0), score(&[WrongAnswer], 0), score(&[Accepted], 10)];
        for (i, a) in worst_first.iter().enumerate() {
            for (j, b) in worst_first.iter().enumerate() {
                assert_eq!(a.is_better_than(b), i > j);
            }
        }
    }
}
