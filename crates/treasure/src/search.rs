//! Decides whether a last key can come back, by searching from both ends at once.
//!
//! Each key inside an unopened chest is an edge, from the chest's lock to the key's type. One side
//! follows edges backwards from the spent type, and the other forwards from the keys gained. In a
//! tangled graph they meet after about the square root of the steps that either would take alone.

use crate::lists::{END, Link, Lists};
use crate::{KeyType, Trove};

pub(crate) struct Search {
    backward: Side,
    forward: Side,
    /// For each type, the mark of the latest side that came there.
    marks: Vec<u32>,
    /// Searches so far. Each has two new marks, which differ in the last bit.
    count: u32,
}

struct Side {
    /// For each type, the types one edge away.
    edges: Lists,
    /// Edges rather than types, so that each step is the same short piece of code.
    queue: Vec<Link>,
}

/// One search.
pub(crate) struct Sweep<'a> {
    spent: KeyType,
    backward: Frontier<'a>,
    forward: Frontier<'a>,
    marks: &'a mut [u32],
}

/// How far one side has got in one search.
struct Frontier<'a> {
    edges: &'a Lists,
    queue: &'a mut [Link],
    next: usize,
    end: usize,
    mark: u32,
}

impl Search {
    pub fn new(trove: &Trove, type_limit: usize) -> Self {
        let keys = &trove.keys[trove.hand().len()..];
        let mut locks = Vec::with_capacity(keys.len());
        trove.chests().for_each(|chest| chest.keys.iter().for_each(|_| locks.push(chest.lock)));
        let side = |from: &[KeyType], to: &[KeyType]| Side {
            edges: Lists::new(type_limit, from, to.iter().copied()),
            queue: vec![END; keys.len() + 1],
        };
        Self {
            backward: side(keys, &locks),
            forward: side(&locks, keys),
            marks: vec![0; type_limit],
            count: 0,
        }
    }

    /// Forgets a key, by its place among those inside chests, because its chest is open.
    #[inline]
    pub fn remove_key(&mut self, key: usize) {
        self.backward.edges.remove(key);
        self.forward.edges.remove(key);
    }

    /// Starts a search for ways back to the type `spent`.
    #[inline]
    pub fn start(&mut self, spent: KeyType) -> Sweep<'_> {
        self.count += 1;
        let mut backward = self.backward.start(2 * self.count);
        let forward = self.forward.start(2 * self.count + 1);
        backward.visit(spent, &mut self.marks);
        Sweep { spent, backward, forward, marks: &mut self.marks }
    }
}

impl Sweep<'_> {
    /// Whether the spent type can be reached from the keys `gained`, or from another type in
    /// `held`, which is `None` if no other could help. After a no, ask again with other keys: both
    /// sides go on from where they stopped, so all the questions together follow each edge once.
    #[inline]
    pub fn comes_back(&mut self, gained: &[KeyType], held: Option<&[u32]>) -> bool {
        let Self { spent, backward, forward, marks } = self;
        if gained.iter().any(|&key| forward.visit(key, marks)) {
            return true;
        }
        while let Some(supplier) = backward.follow_edge() {
            let is_held =
                held.is_some_and(|held| (held[supplier as usize] > 0) & (supplier != *spent));
            if backward.visit(supplier, marks) | is_held {
                return true;
            }
            match forward.follow_edge() {
                Some(key) if forward.visit(key, marks) => return true,
                None if held.is_none() => return false,
                _ => {}
            }
        }
        false
    }
}

impl Side {
    fn start(&mut self, mark: u32) -> Frontier<'_> {
        Frontier { edges: &self.edges, queue: &mut self.queue, next: 0, end: 0, mark }
    }
}

impl Frontier<'_> {
    /// Returns the type at the far end of the next edge.
    #[inline(always)]
    fn follow_edge(&mut self) -> Option<KeyType> {
        (self.next < self.end).then(|| {
            let edge = self.edges.node(self.queue[self.next]);
            self.next += 1;
            self.enqueue_if(true, edge.next);
            edge.value
        })
    }

    /// Marks a type, and tells whether the other side had.
    #[inline(always)]
    fn visit(&mut self, key: KeyType, marks: &mut [u32]) -> bool {
        let old_mark = std::mem::replace(&mut marks[key as usize], self.mark);
        self.enqueue_if(old_mark != self.mark, self.edges.first(key));
        old_mark == self.mark ^ 1
    }

    /// Always writes, because a branch here would be mispredicted half the time.
    #[inline(always)]
    fn enqueue_if(&mut self, is_new: bool, edge: Link) {
        self.queue[self.end] = edge;
        self.end += usize::from(is_new & (edge != END));
    }
}
