//! Hordes, through the shipped SQF and on their own.

#[path = "../common/mod.rs"]
mod common;

mod cap;
mod rules;
mod scenes;
mod world;
