//! Hordes, through the shipped SQF and on their own.

#[path = "../common/mod.rs"]
mod common;

mod rules;
mod scenes;
