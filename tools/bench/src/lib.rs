//! Measures what the mod costs.
//!
//! Each file of [`measures`] plays a mission of `sqf/missions` and gives [`Row`]s: a figure beside
//! its budget. The missions use only the mod's public names, and the counts are the stage's.

mod abi;
mod heap;
pub mod measures;
pub mod meter;
pub mod missions;
mod recording;
pub mod report;
mod row;

pub use row::{Budget, Row};
