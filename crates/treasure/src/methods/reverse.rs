//! `reverse`: decide "can this still finish?" by searching back from the end.
//!
//! With every chest open, the keys left over are known. Close chests again, putting their keys
//! back, until the state in question is reached. A chest can close only if all its keys are in
//! hand, which is hoped to prune the search. It often does not: see docs/treasure.md.
//!
//! Tested as `lastkey` is.

use gcj_io::OutOfReach;

use crate::Trove;
use crate::greedy::smallest_order;
use crate::state::State;
use crate::visited::{ChestSet, Found, Visited, with};

pub(super) fn search(trove: &Trove) -> Result<Found, OutOfReach> {
    let trove = trove.with_small_types();
    let mut visited = Visited::new(&trove)?;
    let order = smallest_order(&trove, |goal| {
        let mut end = State::finished(&trove);
        // A count below zero means that some type has fewer keys than locks.
        if end.held.iter().any(|&count| count < 0) {
            return Ok(false);
        }
        // A state that did not lead back to the last goal may lead to this one.
        visited.forget();
        leads_back(&mut end, ChestSet::default(), goal, &mut visited)
    })?;
    Ok(Found { order, states: visited.count })
}

/// Whether closing chests, each by undoing a legal move, takes `state` to `goal`.
fn leads_back(
    state: &mut State,
    closed: ChestSet,
    goal: &State,
    visited: &mut Visited,
) -> Result<bool, OutOfReach> {
    for chest in (0..state.is_open.len()).rev() {
        if !state.is_open[chest] || goal.is_open[chest] {
            continue;
        }
        state.close(chest);
        // Closing puts its keys back inside, so all of them must have been in hand.
        let was_legal = state.can_open(chest)
            && state.trove.chest(chest).keys.iter().all(|&key| state.held[key as usize] >= 0);
        if was_legal
            && visited.insert(with(closed, chest))?
            && leads_back(state, with(closed, chest), goal, visited)?
        {
            return Ok(true);
        }
        state.open(chest);
    }
    Ok(state.is_open == goal.is_open)
}
