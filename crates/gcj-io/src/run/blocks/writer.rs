//! Writes blocks in the order of their cases, whatever the order in which threads finish them.
//!
//! There is no writing thread: the thread that submits the block whose turn it is writes it.
//! Rust calls a lock *poisoned* once a thread has panicked while holding it, and
//! `PoisonError::into_inner` takes the lock anyway.

use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;

use super::block::{Block, Outcome};
use crate::fast::Span;
use crate::run::Output;
use crate::run::first_failure::FirstFailure;
use crate::{Error, Progress};

/// How much finished work may wait for a slow block before the threads wait too, in full blocks.
const MAX_WAITING_BLOCKS: usize = 8;

pub(super) struct OrderedWriter<'w, 'output> {
    state: Mutex<State<'w, 'output>>,
    /// Threads sleep on this, without the lock, until `notify_all` wakes them to look again.
    state_changed: Condvar,
    /// Set by a block that is not answered, a failed write or a panic. The cutting stops then.
    first_failure: FirstFailure,
    max_waiting_bytes: usize,
    progress: &'w Progress,
}

struct State<'w, 'output> {
    output: &'w mut Output<'output>,
    /// The first case of the block whose turn it is.
    next_number: u64,
    /// Finished blocks whose turn has not come.
    waiting: Vec<Block>,
    /// Blocks that have had their turn, kept for their memory.
    spare: Vec<Block>,
    written: Span,
    /// The text of the first block that was not answered, and of all later ones.
    rejected_text: Vec<u8>,
    error: Option<Error>,
}

impl<'w, 'output> OrderedWriter<'w, 'output> {
    pub fn new(
        output: &'w mut Output<'output>,
        next_number: u64,
        block_bytes: usize,
        progress: &'w Progress,
    ) -> Self {
        let state = State {
            output,
            next_number,
            waiting: Vec::new(),
            spare: Vec::new(),
            written: Span::default(),
            rejected_text: Vec::new(),
            error: None,
        };
        Self {
            state: Mutex::new(state),
            state_changed: Condvar::new(),
            first_failure: FirstFailure::none(),
            max_waiting_bytes: MAX_WAITING_BLOCKS * block_bytes,
            progress,
        }
    }

    /// Queues `block`, and writes every block whose turn has come.
    pub fn submit(&self, block: Block) {
        // Locking fails if another thread panicked while writing. That panic will end the run.
        let Ok(mut state) = self.state.lock() else { return };
        state.waiting.push(block);
        while let Some(mut block) = state.take_next_block() {
            let is_too_late = self.first_failure.is_before(block.first_number);
            if is_too_late || matches!(block.outcome, Outcome::Rejected) {
                state.rejected_text.extend_from_slice(&block.text[..block.span.bytes]);
            } else {
                self.write(&mut state, &mut block);
            }
            state.next_number += block.span.cases;
            state.spare.push(block);
        }
        self.state_changed.notify_all();
    }

    fn write(&self, state: &mut State, block: &mut Block) {
        if let Err(error) = state.output.write_all(block.answers.as_bytes()) {
            state.error = Some(Error::Write(error));
            self.first_failure.record_for_all();
            return;
        }
        if let Outcome::Failed(error) = std::mem::take(&mut block.outcome) {
            state.error = Some(error);
            return;
        }
        state.written.bytes = state.written.bytes.saturating_add(block.span.bytes);
        state.written.lines += block.span.lines;
        state.written.cases += block.span.cases;
        self.progress.advance(block.span.cases);
    }

    /// A block to fill. Waits while too many are queued, which is what bounds the memory.
    pub fn take_spare_block(&self) -> Block {
        let mut state = self.wait_until(|state| state.waiting_bytes() <= self.max_waiting_bytes);
        state.spare.pop().unwrap_or_default()
    }

    /// Waits until all the cases before `number` are written, or the writer stops.
    pub fn wait_until_turn_of(&self, number: u64) {
        drop(self.wait_until(|state| state.next_number == number));
    }

    pub fn is_stopped(&self) -> bool {
        self.first_failure.exists()
    }

    pub fn first_failure(&self) -> &FirstFailure {
        &self.first_failure
    }

    /// The extent of the cases whose answers are written.
    pub fn written(&self) -> Span {
        self.lock().written
    }

    /// Returns the text that was cut but not answered.
    pub fn finish(self) -> Result<Vec<u8>, Error> {
        let state = self.state.into_inner().unwrap_or_else(PoisonError::into_inner);
        match state.error {
            Some(error) => Err(error),
            None => Ok(state.rejected_text),
        }
    }

    /// A thread that panics never submits its block, and the others would wait for it for ever.
    /// So each holds this guard, which wakes and stops them.
    pub fn stop_on_panic(&self) -> impl Drop {
        PanicGuard(self)
    }

    fn wait_until(&self, is_ready: impl Fn(&State) -> bool) -> MutexGuard<'_, State<'w, 'output>> {
        let mut state = self.lock();
        while !is_ready(&state) && !self.is_stopped() {
            state = self.state_changed.wait(state).unwrap_or_else(PoisonError::into_inner);
        }
        state
    }

    fn lock(&self) -> MutexGuard<'_, State<'w, 'output>> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl State<'_, '_> {
    fn waiting_bytes(&self) -> usize {
        self.waiting.iter().map(|block| block.span.bytes).sum()
    }

    fn take_next_block(&mut self) -> Option<Block> {
        let index = self.waiting.iter().position(|block| block.first_number == self.next_number)?;
        Some(self.waiting.swap_remove(index))
    }
}

struct PanicGuard<'guard, 'w, 'output>(&'guard OrderedWriter<'w, 'output>);

/// `drop` is a destructor: it runs when the guard goes out of scope, as it does in a panic.
impl Drop for PanicGuard<'_, '_, '_> {
    fn drop(&mut self) {
        if thread::panicking() {
            // With the lock held, no thread is between testing the flag and going to sleep.
            let _state = self.0.lock();
            self.0.first_failure.record_for_all();
            self.0.state_changed.notify_all();
        }
    }
}
