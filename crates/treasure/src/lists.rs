//! One linked list per key type, from which any item can be removed in constant time.

use crate::KeyType;

/// A place in a list.
pub(crate) type Link = u32;
/// Where every list ends. It is the head of type 0, which no key has, so writing to it is harmless.
pub(crate) const END: Link = 0;

#[derive(Clone, Copy, Default)]
pub(crate) struct Node {
    pub value: u32,
    pub next: Link,
    previous: Link,
}

pub(crate) struct Lists {
    /// A head for each type, then the items.
    nodes: Vec<Node>,
    type_limit: usize,
}

impl Lists {
    /// Item `i` has the value `values[i]`, and is in the list of `types[i]`. Lists keep that order.
    pub fn new(
        type_limit: usize,
        types: &[KeyType],
        values: impl DoubleEndedIterator<Item = u32> + ExactSizeIterator,
    ) -> Self {
        let mut nodes = vec![Node::default(); type_limit + types.len()];
        for (item, (&head, value)) in types.iter().zip(values).enumerate().rev() {
            let (link, next) = (type_limit + item, nodes[head as usize].next);
            nodes[link] = Node { value, next, previous: head };
            nodes[head as usize].next = link as Link;
            nodes[next as usize].previous = link as Link;
        }
        Self { nodes, type_limit }
    }

    #[inline]
    pub fn remove(&mut self, item: usize) {
        let Node { next, previous, .. } = self.nodes[self.type_limit + item];
        self.nodes[previous as usize].next = next;
        self.nodes[next as usize].previous = previous;
    }

    #[inline]
    pub fn first(&self, key: KeyType) -> Link {
        self.nodes[key as usize].next
    }

    #[inline]
    pub fn node(&self, link: Link) -> Node {
        self.nodes[link as usize]
    }
}
