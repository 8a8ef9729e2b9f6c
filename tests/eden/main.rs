//! The Eden modules and the demo mission, through the shipped SQF.

#[path = "../common/mod.rs"]
mod common;
mod confirm;
mod demo;
mod modules;
mod variants;
