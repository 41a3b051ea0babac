//! A case in a form that is easy to change.

use std::collections::BTreeSet;

use gcj_testkit::testdata::{Edit, edited, removals};

use crate::{Chest, KeyType, Trove};

/// How many keys, or smaller types, shrinking tries for each chest or type.
const MAX_CHOICES: usize = 4;

/// Where a key lies: in a chest, by its index, or else in hand.
pub(super) type Place = Option<usize>;

#[derive(Clone, Default, PartialEq)]
pub(super) struct Draft {
    pub locks: Vec<KeyType>,
    pub keys: Vec<(Place, KeyType)>,
}

impl Draft {
    pub fn of(trove: &Trove) -> Self {
        let mut draft = Self::default();
        for &key in trove.hand() {
            draft.keys.push((None, key));
        }
        for chest in trove.chests() {
            draft.add_chest(chest.lock, chest.keys);
        }
        draft
    }

    /// `None` if no chest is left.
    pub fn build(&self) -> Option<Trove> {
        let mut hand = Vec::new();
        let mut inside = vec![Vec::new(); self.locks.len()];
        for &(place, key) in &self.keys {
            match place {
                None => hand.push(key),
                Some(chest) => inside[chest].push(key),
            }
        }
        let chests = self.locks.iter().zip(&inside).map(|(&lock, keys)| Chest { lock, keys });
        Trove::new(&hand, chests).ok()
    }

    pub fn add_chest(&mut self, lock: KeyType, keys: &[KeyType]) {
        self.keys.extend(keys.iter().map(|&key| (Some(self.locks.len()), key)));
        self.locks.push(lock);
    }

    pub fn types(&self) -> impl Iterator<Item = KeyType> {
        self.locks.iter().copied().chain(self.keys.iter().map(|&(_, key)| key))
    }

    pub fn rename_types(&mut self, rename: impl Fn(KeyType) -> KeyType) {
        for lock in &mut self.locks {
            *lock = rename(*lock);
        }
        for (_, key) in &mut self.keys {
            *key = rename(*key);
        }
    }

    /// Drafts with fewer chests, or else fewer keys, or else smaller types.
    pub fn simpler(self) -> impl Iterator<Item = Self> {
        let types: Vec<KeyType> = BTreeSet::from_iter(self.types()).into_iter().collect();
        let mut edits: Vec<Edit<Self>> = Vec::new();

        // Rename each type to its rank: 7, 30, 200 become 1, 2, 3.
        let sorted = types.clone();
        edits.push(Box::new(move |draft| {
            draft.rename_types(|key| sorted.partition_point(|&other| other <= key) as KeyType);
        }));
        for cut in removals(self.locks.len()) {
            let (start, end) = (cut.start, cut.end);
            edits.push(Box::new(move |draft| {
                for chest in (start..end).rev() {
                    draft.bypass(chest, 0);
                }
            }));
            edits.push(Box::new(move |draft| {
                for chest in (start..end).rev() {
                    draft.remove(chest);
                }
            }));
        }
        for cut in removals(self.keys.len()) {
            edits.push(Box::new(move |draft| {
                draft.keys.drain(cut.clone());
            }));
        }
        for (chest, lock) in self.locks.iter().enumerate() {
            let fitting_keys = self.keys.iter().filter(|(_, key)| key == lock).count();
            for choice in 1..fitting_keys.min(MAX_CHOICES) {
                edits.push(Box::new(move |draft| draft.bypass(chest, choice)));
            }
        }
        for (index, &larger) in types.iter().enumerate().rev() {
            // The rank keeps the case the same puzzle. The others merge two types.
            let mut new_names = vec![index as KeyType + 1];
            new_names.extend(&types[..index.min(MAX_CHOICES)]);
            for smaller in new_names {
                edits.push(Box::new(move |draft| {
                    draft.rename_types(|key| if key == larger { smaller } else { key });
                }));
            }
        }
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
            for (place, _) in &mut self.keys {
                if *place == Some(chest) {
                    *place = new_place;
                }
            }
        }
        self.remove(chest);
    }

    fn remove(&mut self, chest: usize) {
        self.locks.remove(chest);
        self.keys.retain(|&(place, _)| place != Some(chest));
        for (place, _) in &mut self.keys {
            if let Some(later) = place
                && *later > chest
            {
                *later -= 1;
            }
        }
    }
}
