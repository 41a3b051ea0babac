//! A case in a form that is easy to change.

use std::collections::BTreeSet;

use treasure::{Chest, KeyType, Trove};

use crate::contests::{Edit, edited, removals};

/// Where a key lies: in a chest, by its index, or else in hand.
pub(super) type Place = Option<usize>;

#[derive(Clone, Default, PartialEq)]
pub(super) struct Draft {
    pub locks: Vec<KeyType>,
    pub keys: Vec<(Place, KeyType)>,
}

impl Draft {
    pub fn of(trove: &Trove) -> Self {
        let mut draft =
            Self { locks: Vec::new(), keys: trove.hand().iter().map(|&key| (None, key)).collect() };
        trove.chests().for_each(|chest| draft.add_chest(chest.lock, chest.keys));
        draft
    }

    /// `None` if no chest is left.
    pub fn build(&self) -> Option<Trove> {
        let (mut hand, mut inside) = (Vec::new(), vec![Vec::new(); self.locks.len()]);
        for &(place, key) in &self.keys {
            place.map_or(&mut hand, |chest| &mut inside[chest]).push(key);
        }
        Trove::new(&hand, self.locks.iter().zip(&inside).map(|(&lock, keys)| Chest { lock, keys }))
            .ok()
    }

    pub fn add_chest(&mut self, lock: KeyType, keys: &[KeyType]) {
        self.keys.extend(keys.iter().map(|&key| (Some(self.locks.len()), key)));
        self.locks.push(lock);
    }

    pub fn types(&self) -> impl Iterator<Item = KeyType> {
        self.locks.iter().copied().chain(self.keys.iter().map(|&(_, key)| key))
    }

    pub fn rename_types(&mut self, rename: impl Fn(KeyType) -> KeyType) {
        let types = self.locks.iter_mut().chain(self.keys.iter_mut().map(|(_, key)| key));
        types.for_each(|key| *key = rename(*key));
    }

    /// Drafts with fewer chests, or else fewer keys, or else smaller types.
    pub fn simpler(self) -> impl Iterator<Item = Self> {
        let mut edits: Vec<Edit<Self>> = Vec::new();
        for cut in removals(self.locks.len()) {
            let again = cut.clone();
            edits.push(Box::new(move |draft| {
                cut.clone().rev().for_each(|chest| draft.bypass(chest, 0))
            }));
            edits.push(Box::new(move |draft| {
                again.clone().rev().for_each(|chest| draft.remove(chest))
            }));
        }
        for cut in removals(self.keys.len()) {
            edits.push(Box::new(move |draft| drop(draft.keys.drain(cut.clone()))));
        }
        for (chest, lock) in self.locks.iter().enumerate() {
            for choice in 1..self.keys.iter().filter(|(_, key)| key == lock).count().min(4) {
                edits.push(Box::new(move |draft| draft.bypass(chest, choice)));
            }
        }
        let types: Vec<KeyType> = BTreeSet::from_iter(self.types()).into_iter().collect();
        for (index, &larger) in types.iter().enumerate().rev() {
            // The rank keeps the case the same puzzle. The others merge two types.
            for smaller in
                [index as KeyType + 1].into_iter().chain(types[..index.min(4)].iter().copied())
            {
                edits.push(Box::new(move |draft| {
                    draft.rename_types(|key| if key == larger { smaller } else { key })
                }));
            }
        }
        edits.insert(
            0,
            Box::new(move |draft| {
                draft.rename_types(|key| types.partition_point(|&other| other <= key) as KeyType)
            }),
        );
        edited(self, edits)
    }

    /// Removes a chest together with one key that opens it, and leaves its contents where that
    /// key lay. Unlike plain removal, this keeps the balance of keys and locks.
    fn bypass(&mut self, chest: usize, choice: usize) {
        let opens_it =
            |&(place, key): &(Place, KeyType)| key == self.locks[chest] && place != Some(chest);
        if let Some(key) = (0..self.keys.len()).filter(|&key| opens_it(&self.keys[key])).nth(choice)
        {
            let (new_place, _) = self.keys.remove(key);
            self.keys
                .iter_mut()
                .filter(|(place, _)| *place == Some(chest))
                .for_each(|(place, _)| *place = new_place);
        }
        self.remove(chest);
    }

    fn remove(&mut self, chest: usize) {
        self.locks.remove(chest);
        self.keys.retain(|&(place, _)| place != Some(chest));
        for place in self.keys.iter_mut().filter_map(|(place, _)| place.as_mut()) {
            *place -= usize::from(*place > chest);
        }
    }
}
