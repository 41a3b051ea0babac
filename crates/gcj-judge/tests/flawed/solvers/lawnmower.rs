//! Flawed solvers of lawnmower.

use lawnmower::Lawn;

use super::Flawed;

pub const ALL: &[Flawed] = flawed! {
    lawnmower "neighbours-only" "wrong answer" neighbours_only;
    lawnmower "heights-below-100" "crash" heights_below_100;
};

fn yes_or_no(is_yes: bool) -> &'static str {
    if is_yes { "YES" } else { "NO" }
}

fn neighbours_only(lawn: &Lawn) -> &'static str {
    let rows: Vec<&[u8]> = lawn.rows().collect();
    let near = |at: usize, len: usize| at.saturating_sub(1)..len.min(at + 2);
    let is_fine = |r: usize, c: usize| {
        near(r, rows.len()).all(|r2| rows[r2][c] <= rows[r][c])
            || near(c, rows[0].len()).all(|c2| rows[r][c2] <= rows[r][c])
    };
    yes_or_no((0..rows.len()).all(|r| (0..rows[0].len()).all(|c| is_fine(r, c))))
}

fn heights_below_100(lawn: &Lawn) -> &'static str {
    assert!(
        lawn.rows().flatten().all(|&height| height < 100),
        "the table of heights is one too short"
    );
    yes_or_no(lawnmower::solve(lawn))
}
