//! What a judged source scores, and which of two sources is the better one.

use std::time::Duration;

use crate::judging::{Judgement, Verdict};

pub(crate) struct Score {
    /// One for each test set.
    pub verdicts: Vec<Verdict>,
    pub slowest: Duration,
    /// The points of the sets that were accepted.
    set_points: u32,
}

impl Score {
    pub fn of(judgement: &Judgement) -> Self {
        Self {
            verdicts: judgement.sets.iter().map(|result| result.verdict).collect(),
            slowest: judgement.sets.iter().map(|result| result.slowest).max().unwrap_or_default(),
            set_points: judgement.score(),
        }
    }

    /// SillySudoku's one set has no points, so there an accepted source counts 1.
    pub fn points(&self) -> u32 {
        let is_accepted = self.verdicts.iter().all(|&verdict| verdict == Verdict::Accepted);
        self.set_points.max(u32::from(is_accepted))
    }

    /// With equal points, a source that builds is better, because its report has more to teach.
    pub fn is_better_than(&self, other: &Self) -> bool {
        let builds = |score: &Self| !score.verdicts.contains(&Verdict::CompileError);
        (self.points(), builds(self)) > (other.points(), builds(other))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judging::Verdict::{Accepted, CompileError, TimeLimit, WrongAnswer};

    fn score(verdicts: &[Verdict], set_points: u32) -> Score {
        Score { verdicts: verdicts.to_vec(), slowest: Duration::ZERO, set_points }
    }

    #[test]
    fn a_problem_without_points_counts_1_if_it_is_accepted() {
        assert_eq!(score(&[Accepted], 0).points(), 1);
        assert_eq!(score(&[WrongAnswer], 0).points(), 0);
        assert_eq!(score(&[Accepted, TimeLimit], 10).points(), 10);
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
