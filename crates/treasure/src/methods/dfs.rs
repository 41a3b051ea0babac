//! `dfs`: try the chests in order, depth first, so that the first full order found is the smallest.
//!
//! The keys in hand depend only on which chests are open, not on their order. So a set of open
//! chests that was met before has already failed, and there are 2^N states instead of N! orders.
//!
//! Tested as `lastkey` is.

use gcj_io::OutOfReach;

use crate::state::State;
use crate::visited::{ChestSet, Found, Visited, with};
use crate::{ChestNumber, Trove};

pub(super) fn search(trove: &Trove) -> Result<Found, OutOfReach> {
    let trove = trove.with_small_types();
    let mut visited = Visited::new(&trove)?;
    let mut order = Vec::new();
    let is_found = finish(&mut State::new(&trove), ChestSet::default(), &mut visited, &mut order)?;
    let order = if is_found { Some(order) } else { None };
    Ok(Found { order, states: visited.count })
}

/// Extends `order` to all the chests, if that can be done.
fn finish(
    state: &mut State,
    open: ChestSet,
    visited: &mut Visited,
    order: &mut Vec<ChestNumber>,
) -> Result<bool, OutOfReach> {
    let chests = state.is_open.len();
    for chest in 0..chests {
        if state.can_open(chest) && visited.insert(with(open, chest))? {
            state.open(chest);
            order.push(chest as ChestNumber + 1);
            if finish(state, with(open, chest), visited, order)? {
                return Ok(true);
            }
            order.pop();
            state.close(chest);
        }
    }
    Ok(order.len() == chests)
}
