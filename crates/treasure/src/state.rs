//! A moment in the hunt, for the methods that try a move and take it back.

use crate::Trove;

pub(crate) struct State<'a> {
    pub trove: &'a Trove,
    /// Keys in hand, by type. Negative after a move that could not really be made.
    pub held: Vec<i32>,
    pub is_open: Vec<bool>,
}

impl<'a> State<'a> {
    /// The start. `trove` should have small types.
    pub fn new(trove: &'a Trove) -> Self {
        let mut held = vec![0; trove.type_limit()];
        trove.hand().iter().for_each(|&key| held[key as usize] += 1);
        Self { trove, held, is_open: vec![false; trove.locks.len()] }
    }

    /// The end: the keys left over once every chest is open, in whatever order.
    pub fn finished(trove: &'a Trove) -> Self {
        let mut state = Self::new(trove);
        (0..trove.locks.len()).for_each(|chest| state.open(chest));
        state
    }

    pub fn can_open(&self, chest: usize) -> bool {
        !self.is_open[chest] && self.held[self.trove.locks[chest] as usize] > 0
    }

    pub fn open(&mut self, chest: usize) {
        self.turn(chest, 1);
    }

    pub fn close(&mut self, chest: usize) {
        self.turn(chest, -1);
    }

    fn turn(&mut self, index: usize, direction: i32) {
        let chest = self.trove.chest(index);
        self.is_open[index] = direction > 0;
        self.held[chest.lock as usize] -= direction;
        chest.keys.iter().for_each(|&key| self.held[key as usize] += direction);
    }
}
