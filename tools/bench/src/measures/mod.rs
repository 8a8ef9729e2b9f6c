//! The measures, with their targets.

pub mod calls;
pub mod counts;
pub mod soak;
pub mod tick;
