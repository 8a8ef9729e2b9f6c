//! Soul respawn: from a player's death to their new unit.
//!
//! [`Sequence`] is one death, on the dead player's behalf. It answers with the whole of what should
//! be, never with a change, so a lost reply or a repeated request does no harm. [`Ledger`] is the
//! server's account of all souls, shields and lives.

mod arrival;
pub mod ledger;
mod observation;
mod seek;
mod sequence;
mod task;
mod wait;
mod wake;

pub use ledger::Ledger;
pub use observation::{Body, Death, Life, Observation};
pub use seek::{Bounds, Candidate, Leash, MOST_CANDIDATES, MOST_PATH_POINTS, Orb};
pub use sequence::{Phase, Sequence, Status};
pub use task::{Findings, Job, Task};
pub use wait::Help;
pub use wake::{Keys, time_to_wake};
