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
        // The hunt can finish from here, so some chest passes.
        for chest in 0..trove.locks.len() {
            if state.can_open(chest) {
                state.open(chest);
                if can_finish(&state)? {
                    order.push(chest as ChestNumber + 1);
                    break;
                }
                state.close(chest);
            }
        }
    }
    Ok(Some(order))
}
