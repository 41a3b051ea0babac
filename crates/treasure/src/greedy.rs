//! The outline that `bfs` and `reverse` share: at each step, open the smallest chest after which
//! the hunt can still finish. If that test is right, this gives the smallest order.

use gcj_io::OutOfReach;

use crate::state::State;
use crate::{ChestNumber, Trove};

pub(crate) fn smallest_order(
    trove: &Trove,
    mut can_finish: impl FnMut(&State) -> Result<bool, OutOfReach>,
) -> Result<Option<Vec<ChestNumber>>, OutOfReach> {
    let mut state = State::new(trove);
    let mut order = Vec::new();
    if !can_finish(&state)? {
        return Ok(None);
    }
    while order.len() < trove.locks.len() {
        // The hunt can finish from here, so some chest passes. If a wrong test lets none pass, the
        // answer is wrong too, and `cargo xtask verify` can show the case.
        let Some(chest) = open_smallest(&mut state, &mut can_finish)? else { return Ok(None) };
        order.push(chest as ChestNumber + 1);
    }
    Ok(Some(order))
}

/// Opens the smallest chest that passes the test, and returns its index.
fn open_smallest(
    state: &mut State,
    mut can_finish: impl FnMut(&State) -> Result<bool, OutOfReach>,
) -> Result<Option<usize>, OutOfReach> {
    for chest in 0..state.is_open.len() {
        if state.can_open(chest) {
            state.open(chest);
            if can_finish(state)? {
                return Ok(Some(chest));
            }
            state.close(chest);
        }
    }
    Ok(None)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_test_that_no_chest_passes_ends_the_loop() {
        let trove = "1 1\n7\n7 0".parse().unwrap();
        let passes_only_the_start = |state: &State| Ok(!state.is_open[0]);
        assert_eq!(smallest_order(&trove, passes_only_the_start), Ok(None));
    }
}
