//! Decides whether a type whose last key is spent, the *target*, can be reached again.
//!
//! Two breadth-first searches take turns, one arrow each. The *backward* side goes against the
//! arrows from the target, so it marks types with a path to the target. The *forward* side goes
//! along them from the keys in the chest under test. The answer is yes as soon as one side comes to
//! a type that the other has marked, or the backward side comes to another held type.
//!
//! Say the target is 1, the chest holds a key 2, and the arrows are 2 -> 3 -> 4 -> 5 -> 1:
//!
//! ```text
//! step       arrow     backward has    forward has
//! start                1               2
//! backward   5 -> 1    1 5             2
//! forward    2 -> 3    1 5             2 3
//! backward   4 -> 5    1 5 4           2 3
//! forward    3 -> 4    1 5 4           2 3 4          both have 4, so yes
//! ```
//!
//! The backward side alone would be enough. But where every type has several arrows, two searches
//! of half the depth take about the square root of the steps of one.

use super::lists::{END, Link, Lists};
use crate::{KeyType, Trove};

/// Names one side of one search. Every search takes two new marks, so none is ever wiped.
type Mark = u32;

/// The arrows of the unopened chests, and the memory that all searches reuse.
pub(super) struct Graph {
    /// For each type, where the arrows into it start.
    arrows_in: Lists,
    /// For each type, where the arrows out of it end.
    arrows_out: Lists,
    backward_queue: Vec<Link>,
    forward_queue: Vec<Link>,
    /// For each type, the latest side that came there.
    marks: Vec<Mark>,
    last_mark: Mark,
}

impl Graph {
    pub fn new(trove: &Trove, type_limit: usize) -> Self {
        // Arrow `i` goes from `starts[i]` to `ends[i]`, the `i`th of the keys inside chests.
        let ends = &trove.keys[trove.hand().len()..];
        let mut starts = Vec::with_capacity(ends.len());
        for chest in trove.chests() {
            for _ in chest.keys {
                starts.push(chest.lock);
            }
        }
        // A side queues each arrow at most once, and `push_if` writes one place further.
        let queue_size = ends.len() + 1;
        Self {
            arrows_in: Lists::new(type_limit, ends, &starts),
            arrows_out: Lists::new(type_limit, &starts, ends),
            backward_queue: vec![END; queue_size],
            forward_queue: vec![END; queue_size],
            marks: vec![0; type_limit],
            last_mark: 0,
        }
    }

    /// An opened chest has no arrows.
    #[inline]
    pub fn remove_arrows(&mut self, trove: &Trove, chest: usize) {
        let hand_size = trove.hand().len();
        for place in trove.key_places(chest) {
            let arrow = place - hand_size;
            self.arrows_in.remove(arrow);
            self.arrows_out.remove(arrow);
        }
    }

    /// Starts a search for paths to `target`.
    #[inline]
    pub fn search_for(&mut self, target: KeyType) -> Search<'_> {
        let backward_mark = self.last_mark + 1;
        let forward_mark = self.last_mark + 2;
        self.last_mark = forward_mark;
        let mut backward = Side::new(&self.arrows_in, &mut self.backward_queue, backward_mark);
        let forward = Side::new(&self.arrows_out, &mut self.forward_queue, forward_mark);
        backward.visit(target, &mut self.marks);
        Search { target, backward, forward, marks: &mut self.marks }
    }
}

/// One search, which tests the chests of the target's type in turn.
pub(super) struct Search<'a> {
    target: KeyType,
    backward: Side<'a>,
    forward: Side<'a>,
    marks: &'a mut [Mark],
}

impl Search<'_> {
    /// Whether the target can be reached from `keys`, or from another type in `held`, which is
    /// `None` if no other could help. After a no, ask again with the next chest's keys: both sides
    /// go on from where they stopped, so all the questions together follow an arrow once per side.
    /// The forward marks left by a no do no harm: those types have no path to the target, so the
    /// backward side never comes to them.
    #[inline]
    pub fn reaches_target(&mut self, keys: &[KeyType], held: Option<&[u32]>) -> bool {
        let Self { target, backward, forward, marks } = self;
        // `visit` returns the type's old mark. If that is the other side's, the two have met.
        for &key in keys {
            if forward.visit(key, marks) == backward.mark {
                return true;
            }
        }
        while let Some(start) = backward.follow_arrow() {
            if backward.visit(start, marks) == forward.mark {
                return true;
            }
            // The target's own key does not count: it is the one being spent.
            if let Some(held) = held
                && held[start as usize] > 0
                && start != *target
            {
                return true;
            }
            if let Some(end) = forward.follow_arrow() {
                if forward.visit(end, marks) == backward.mark {
                    return true;
                }
            } else if held.is_none() {
                // These keys lead nowhere else, and there is no held type to look for.
                return false;
            }
        }
        // Every type with a path to the target is marked, and none is held or among the keys.
        false
    }
}

/// How far one side has got in one search.
struct Side<'a> {
    arrows: &'a Lists,
    /// The arrows still to follow are `queue[front..back]`. Only the next arrow of each type is
    /// there, so a step is short even at a type with thousands of arrows.
    queue: &'a mut [Link],
    front: usize,
    back: usize,
    mark: Mark,
}

impl<'a> Side<'a> {
    fn new(arrows: &'a Lists, queue: &'a mut [Link], mark: Mark) -> Self {
        Self { arrows, queue, front: 0, back: 0, mark }
    }

    /// Returns the type at the far end of the next arrow, if any is left.
    #[inline(always)]
    fn follow_arrow(&mut self) -> Option<KeyType> {
        if self.front == self.back {
            return None;
        }
        let arrow = self.arrows.node(self.queue[self.front]);
        self.front += 1;
        // The next arrow of the same type takes this one's place, at the back of the queue.
        self.push_if(arrow.next != END, arrow.next);
        Some(arrow.value)
    }

    /// Marks a type, queues its first arrow if it is new to this side, and returns its old mark.
    #[inline(always)]
    fn visit(&mut self, key: KeyType, marks: &mut [Mark]) -> Mark {
        let old_mark = marks[key as usize];
        marks[key as usize] = self.mark;
        let first_arrow = self.arrows.first(key);
        // Unlike `&&`, `&` works out both sides, and so needs no branch.
        self.push_if((old_mark != self.mark) & (first_arrow != END), first_arrow);
        old_mark
    }

    /// An `if` here would be mispredicted half the time. So this always writes the arrow, and
    /// moves `back` past it only if it is wanted.
    #[inline(always)]
    fn push_if(&mut self, is_wanted: bool, arrow: Link) {
        self.queue[self.back] = arrow;
        self.back += usize::from(is_wanted);
    }
}
