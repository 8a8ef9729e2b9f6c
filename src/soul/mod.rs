//! Soul respawn: from a player's death to their new unit.
//!
//! [`Sequence`] is one death, on the dead player's behalf. [`Ledger`] is the server's account of
//! who paid for which shield. Both answer with the whole of what should be, never with a change,
//! so a lost reply or a repeated request does no harm.

mod arrival;
mod ledger;
mod seek;
mod sequence;
mod task;
mod wake;

pub use ledger::{Answer, Confirmation, Ledger, Outcome, Receipt, ShieldRequest, Verdict};
pub use seek::{Bounds, Candidate, Orb};
pub use sequence::{Body, Death, Observation, Phase, Scene, Sequence};
pub use task::{Findings, Job, Task};
pub use wake::{Keys, time_to_wake};
