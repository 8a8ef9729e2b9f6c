//! Seeded fault campaigns. A [`Plan`] is one random night with its faults, and [`Campaign`] plays
//! it through the shipped SQF. [`requests`] attacks only the extension's boundary.

mod campaign;
mod faulty;
mod plan;
pub mod requests;
pub mod themes;

pub use campaign::Campaign;
pub use plan::{Plan, Step};
