//! Plays the mod on the simulated game. Start with [`Rehearsal`].

pub mod content;
mod library;
mod rehearsal;

pub use library::{Blocked, Library};
pub use rehearsal::{Rehearsal, Tamper};
