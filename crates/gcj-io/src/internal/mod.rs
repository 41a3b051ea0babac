//! Helpers that this workspace's crates share. They are no part of the API, and may change in any
//! release.

pub mod board;
pub mod fast;
pub mod testing;
mod text;

pub use self::text::{counted, escape, escape_path, first_few, spaced, spell_out};
pub use crate::answers::Phrase;
pub use crate::cli::destination::Destination;
pub use crate::problem::Lister;
pub use crate::progress::Progress;
pub use crate::read::{decode, parse_case};
pub use crate::run::Workers;
