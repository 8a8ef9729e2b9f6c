//! The atmosphere director, through the shipped SQF and on its own.

#[path = "../common/mod.rs"]
mod common;

mod budgets;
mod rules;
mod scenes;
