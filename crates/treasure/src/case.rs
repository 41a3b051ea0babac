//! Keys and chests.

use std::borrow::Cow;
use std::fmt;
use std::ops::Range;
use std::str::FromStr;

use gcj_io::Fault;
use gcj_io::parse_case;
use gcj_io::text::spaced;

use crate::Solver;

/// A type of key or lock, from 1 to 10^6.
pub type KeyType = u32;
/// A chest's place in the input, from 1.
pub type ChestNumber = u32;

pub(crate) const MAX_CHESTS: u32 = 20_000;
pub(crate) const MAX_KEYS: u32 = 40_000;
pub(crate) const MAX_KEY_TYPE: KeyType = 1_000_000;
pub(crate) const CONTEST_CHESTS: u32 = 200;
pub(crate) const CONTEST_KEYS: u64 = 400;
pub(crate) const CONTEST_KEY_TYPES: u64 = 200;
/// An array with this many key types is cheap, however small the case.
const FEW_TYPES: usize = 256;

/// A locked chest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Chest<'a> {
    /// The type of key that opens it.
    pub lock: KeyType,
    /// The keys inside.
    pub keys: &'a [KeyType],
}

/// The keys in hand, and the chests. Displays as a case of the input format.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Trove {
    pub(crate) locks: Vec<KeyType>,
    /// The keys in hand, then those of each chest in turn.
    pub(crate) keys: Vec<KeyType>,
    /// Where the hand's keys end in `keys`, then where each chest's do. With the hand
    /// `[7]` and the chests `[]` and `[9, 7]`, `keys` is `[7, 9, 7]` and this is `[1, 1, 3]`.
    pub(crate) ends: Vec<u32>,
}

impl Trove {
    /// A trove from the keys in hand and the chests in order.
    ///
    /// # Errors
    /// Unless there are 1 to 20,000 chests and at most 40,000 keys, with types from 1 to 10^6.
    pub fn new<'a>(
        hand: &[KeyType],
        chests: impl IntoIterator<Item = Chest<'a>>,
    ) -> Result<Self, Fault> {
        let mut trove = Self::empty();
        trove.add_keys(hand)?;
        // One chest too many is enough to refuse, even if `chests` never ends.
        for chest in chests.into_iter().take(MAX_CHESTS as usize + 1) {
            trove.locks.push(chest.lock);
            trove.add_keys(chest.keys)?;
        }
        if !(1..=MAX_CHESTS as usize).contains(&trove.locks.len()) {
            return Err(Fault::expected(format_args!("1 to {MAX_CHESTS} chests")));
        }
        for key in trove.all_types() {
            if !(1..=MAX_KEY_TYPE).contains(&key) {
                let fault = Fault::expected(format_args!("a key type from 1 to {MAX_KEY_TYPE}"));
                return Err(fault.found(key));
            }
        }
        Ok(trove)
    }

    /// The keys held at the start.
    pub fn hand(&self) -> &[KeyType] {
        &self.keys[..self.ends[0] as usize]
    }

    /// The chests, in order.
    pub fn chests(&self) -> impl ExactSizeIterator<Item = Chest<'_>> + Clone {
        (0..self.locks.len()).map(|index| self.chest(index))
    }

    #[inline]
    pub(crate) fn chest(&self, index: usize) -> Chest<'_> {
        Chest { lock: self.locks[index], keys: &self.keys[self.key_places(index)] }
    }

    /// Where a chest's keys lie in `keys`.
    #[inline]
    pub(crate) fn key_places(&self, index: usize) -> Range<usize> {
        self.ends[index] as usize..self.ends[index + 1] as usize
    }

    /// Not yet a valid trove: a reader fills it.
    pub(crate) fn empty() -> Self {
        Self { locks: Vec::new(), keys: Vec::new(), ends: Vec::new() }
    }

    /// Ends the list of keys of the hand, or of the latest chest.
    #[inline]
    pub(crate) fn end_keys(&mut self) {
        self.ends.push(self.keys.len() as u32);
    }

    fn add_keys(&mut self, keys: &[KeyType]) -> Result<(), Fault> {
        if self.keys.len() + keys.len() > MAX_KEYS as usize {
            return Err(Fault::expected(format_args!("at most {MAX_KEYS} keys in all")));
        }
        self.keys.extend_from_slice(keys);
        self.end_keys();
        Ok(())
    }

    fn all_types(&self) -> impl Iterator<Item = KeyType> {
        self.locks.iter().chain(&self.keys).copied()
    }

    /// The length of an array indexed by key type.
    pub(crate) fn type_limit(&self) -> usize {
        self.all_types().fold(0, KeyType::max) as usize + 1
    }

    /// The same puzzle, renumbered if need be so that arrays indexed by key type stay small.
    pub(crate) fn with_small_types(&self) -> Cow<'_, Self> {
        if self.type_limit() <= FEW_TYPES + self.locks.len() + self.keys.len() {
            return Cow::Borrowed(self);
        }
        let mut types: Vec<KeyType> = self.all_types().collect();
        types.sort_unstable();
        types.dedup();
        let mut trove = self.clone();
        for key in trove.locks.iter_mut().chain(&mut trove.keys) {
            // A type becomes its rank: 5, 900 and 70,000 become 1, 2 and 3.
            *key = types.partition_point(|other| other <= key) as KeyType;
        }
        Cow::Owned(trove)
    }
}

impl fmt::Display for Trove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}\n{}", self.hand().len(), self.locks.len(), spaced(self.hand()))?;
        for Chest { lock, keys } in self.chests() {
            write!(f, "\n{lock} {}", keys.len())?;
            for key in keys {
                write!(f, " {key}")?;
            }
        }
        Ok(())
    }
}

/// Reads one case of the input format, without the number of cases.
///
/// ```
/// use treasure::Trove;
///
/// // One key of type 7 is in hand. Chest 1 is empty, and chest 2 gives that key back.
/// let trove: Trove = "1 2\n7\n7 0\n7 1 7".parse()?;
/// assert_eq!(trove.hand(), [7]);
/// assert_eq!(trove.chests().len(), 2);
/// # Ok::<(), treasure::Fault>(())
/// ```
impl FromStr for Trove {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        parse_case::<Solver>(text)
    }
}
