//! Measures what the mod costs. Each module of [`measures`] gives [`Row`]s: a figure beside its target.

pub mod abi;
pub mod heap;
pub mod measures;
pub mod missions;
mod row;
mod server;

pub use row::{Row, Target};
