//! Plays the mod on the simulated game. Start with [`Rehearsal`].

mod built_mod;
pub mod check;
pub mod content;
pub mod debrief;
pub mod journals;
mod library;
mod overrides;
mod rehearsal;
pub mod report;
pub mod setup;
mod shim;
mod text;

pub use built_mod::BuiltMod;
pub use library::{Blocked, Library};
pub use overrides::Override;
pub use rehearsal::{Rehearsal, Tamper};
