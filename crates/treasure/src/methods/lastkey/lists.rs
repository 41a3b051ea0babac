//! One linked list per key type, from which any item can be removed in constant time.
//!
//! All the lists share one array, which is far cheaper to make than a `Vec` for each type. It has a
//! *head* for each type, then the items. For the types `[1, 2, 1]` and the values `[7, 8, 9]`:
//!
//! ```text
//! link       0     1   2     3     4     5
//!            END   heads     items 0, 1 and 2
//! value                      7     8     9
//! next             3   4     5     END   END      type 1 has 7 and 9, and type 2 has 8
//! previous                   1     2     3
//! ```

use crate::KeyType;

/// A place in a list.
pub(super) type Link = u32;
/// Where every list ends. It is the head of type 0, which no key has, so writing to it is harmless.
pub(super) const END: Link = 0;

#[derive(Clone, Copy, Default)]
pub(super) struct Node {
    pub value: u32,
    pub next: Link,
    previous: Link,
}

pub(super) struct Lists {
    /// A head for each type, then the items.
    nodes: Vec<Node>,
    type_limit: usize,
}

impl Lists {
    /// Item `i` has the value `values[i]`, and is in the list of `types[i]`. Lists keep that order.
    /// Every type must be below `type_limit`, which is 3 in the example above.
    pub fn new(type_limit: usize, types: &[KeyType], values: &[u32]) -> Self {
        let mut nodes = vec![Node::default(); type_limit + types.len()];
        // Each item goes to the front of its list, so the last is added first.
        for item in (0..types.len()).rev() {
            let link = type_limit + item;
            let head = types[item];
            let next = nodes[head as usize].next;
            nodes[link] = Node { value: values[item], next, previous: head };
            nodes[head as usize].next = link as Link;
            nodes[next as usize].previous = link as Link;
        }
        Self { nodes, type_limit }
    }

    /// Joins the item's two neighbours to each other.
    #[inline]
    pub fn remove(&mut self, item: usize) {
        let Node { next, previous, .. } = self.nodes[self.type_limit + item];
        self.nodes[previous as usize].next = next;
        self.nodes[next as usize].previous = previous;
    }

    /// The start of a type's list, or `END` if it is empty.
    #[inline]
    pub fn first(&self, key: KeyType) -> Link {
        self.nodes[key as usize].next
    }

    #[inline]
    pub fn node(&self, link: Link) -> Node {
        self.nodes[link as usize]
    }
}
