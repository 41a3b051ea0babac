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
        for &key in trove.hand() {
            held[key as usize] += 1;
        }
        Self { trove, held, is_open: vec![false; trove.locks.len()] }
    }

    /// The end: the keys left over once every chest is open, in whatever order.
    pub fn finished(trove: &'a Trove) -> Self {
        let mut state = Self::new(trove);
        for chest in 0..trove.locks.len() {
            state.open(chest);
        }
        state
    }

    pub fn can_open(&self, chest: usize) -> bool {
        !self.is_open[chest] && self.held[self.trove.locks[chest] as usize] > 0
    }

    pub fn open(&mut self, index: usize) {
        let chest = self.trove.chest(index);
        self.is_open[index] = true;
        self.held[chest.lock as usize] -= 1;
        for &key in chest.keys {
            self.held[key as usize] += 1;
        }
    }

    /// Undoes `open`.
    pub fn close(&mut self, index: usize) {
        let chest = self.trove.chest(index);
        self.is_open[index] = false;
        self.held[chest.lock as usize] += 1;
        for &key in chest.keys {
            self.held[key as usize] -= 1;
        }
    }
}
